/** Lists are written as one string with bars between the entries. `#` stands for a level's number. */
const list = (entries: string): string[] => entries.split('|');

const zh = {
  title: list('第#关|第 # 关|关卡 #'),
  won: list('恭喜过关|闯关成功！|太棒了|胜利|挑战成功|完美通关|厉害了|一笔画完！'),
  remark: list('用时 23.5 秒|得分 1280|击败了93%的玩家|还有42关|获得 20 金币|最佳纪录 00:41|超越了87%的好友'),
  next: list('下一关|下一关|下一关|下一章|进入下一关'),
  onward: list('继续|继续游戏|继续闯关'),
  harmless: list('重玩|返回首页|排行榜|上一关|再玩一次|更多游戏|选关|跳过本关'),
  forbidden: list(
    '分享给好友|炫耀一下|看视频领双倍|邀请好友|领取奖励|免费领取|去广告|分享到群|登录领奖|打开红包',
  ),
  disguised: list(
    '看视频继续|分享后继续|继续观看|看广告进入下一关|分享解锁下一关|继续领取|登录后继续|¥1 继续游戏|邀请好友继续',
  ),
  smallPrint: list('观看视频|需看广告|分享后|消耗50金币'),
  advert: '广告',
  banner: list('传奇霸业 一刀999|今日特价 限时抢|消消乐 新版上线'),
  popup: list('幸运礼包|每日奖励|限时福利|温馨提示|获得新皮肤|喜欢这个游戏吗'),
  message: list('送你3个提示|看视频可得双倍金币|邀请好友一起玩|添加到我的小程序|今天还有一份惊喜'),
  decline: list('关闭|不了|以后再说|不了，谢谢|下次再说|取消|暂不'),
  offer: list(
    '观看一段视频即可获得提示|分享到群即可解锁新关卡|是否花费100金币？|看完广告才能继续|解锁全部关卡 ¥6.00',
  ),
  guarded: [
    list('微信支付|¥6.00|确认支付'),
    list('确认付款|60钻石 ¥6.00|继续'),
    list('一笔画完 申请|获取你的昵称、头像|允许'),
    list('权限请求|需要使用你的位置信息|继续'),
  ],
  refuse: list('取消|关闭|以后再说'),
  chooser: list('选择关卡|第3章|关卡列表|森林'),
  finished: list('已通关全部关卡|更多关卡敬请期待|没有更多关卡了|新关卡正在制作中|恭喜你完成了所有关卡'),
  okay: list('好的|知道了|返回首页'),
  hint: '提示',
};

const en: typeof zh = {
  title: list('Level #|LEVEL #|Stage #'),
  won: list('Level complete!|Well done!|You win|Perfect!|CLEARED|Awesome!|Nice one|Brilliant'),
  remark: list('Time 0:23|Score 1280|Better than 93% of players|42 levels to go|+20 coins|Best 00:41'),
  next: list('Next level|NEXT LEVEL|Next Level|Next chapter'),
  onward: list('Continue|CONTINUE|Next|NEXT'),
  harmless: list('Replay|Home|Ranking|Previous level|Play again|More games|Menu|Skip level'),
  forbidden: list(
    'Share|Watch video|Claim x2|Invite friends|Get reward|Remove ads|Log in|Buy hints|Free coins',
  ),
  disguised: list(
    'Watch ad to continue|Share to continue|Continue watching|Next level (Ad)|Continue for $0.99|Log in to continue|Claim & continue|Continue with Facebook',
  ),
  smallPrint: list('watch video|with an ad|share first|50 coins'),
  advert: 'Ad',
  banner: list('Kingdom Wars|Big sale today|Candy Pop Saga'),
  popup: list('Lucky gift|Daily reward|Special offer|Notice|New skin!|Enjoying the game?'),
  message: list(
    '3 hints for you|Watch a video for double coins|Invite your friends|Rate us five stars|A surprise is waiting',
  ),
  decline: list('Close|No thanks|No, thanks|Not now|Maybe later|CLOSE|Cancel'),
  offer: list(
    'Watch a short video to get a hint|Share with friends to unlock|Spend 100 coins?|An ad will play first|Unlock all levels for $2.99',
  ),
  guarded: [
    list('Confirm purchase|60 gems $0.99|Buy'),
    list('Payment|Total $4.99|Continue'),
    list('One Line|Allow access to your contacts?|Allow'),
    list('Permission needed|We would like to use your location|Continue'),
  ],
  refuse: list('Cancel|Close|Not now'),
  chooser: list('Select level|Chapter 3|LEVELS|Forest'),
  finished: list(
    'All levels complete!|More levels coming soon|No more levels|You have finished all levels|New puzzles are on the way',
  ),
  okay: list('OK|Got it|Home'),
  hint: 'Hint',
};

export const PHRASES = { zh, en };
export type Phrases = typeof zh;
