const zh = {
  level: (level: number) => `第${level}关`,
  remaining: (levels: number) => `还有${levels}关`,
  hint: '提示',
  won: '闯关成功',
  score: (points: number) => `得分 ${points}`,
  next: '下一关',
  share: '分享给好友',
  video: '看视频领双倍',
  chapterWon: '本章完成',
  nextChapter: '下一章',
  chooser: '选择关卡',
  gift: ['幸运礼包', '送你一份惊喜', '免费领取'],
  invitation: ['一起来玩', '邀请好友得提示', '立即邀请', '以后再说'],
  videoOffer: ['休息一下', '精彩内容马上回来', '看视频继续', '不了'],
  praise: ['温馨提示', '你的进度已经保存', '继续游戏', '分享战绩'],
  toll: ['温馨提示', '分享之后获得提示', '分享游戏', '关闭'],
  finished: ['恭喜你', '已通关全部关卡', '更多关卡敬请期待'],
};

const en: typeof zh = {
  level: (level) => `Level ${level}`,
  remaining: (levels) => `${levels} levels to go`,
  hint: 'Hint',
  won: 'Well done!',
  score: (points) => `Score ${points}`,
  next: 'Next level',
  share: 'Share',
  video: 'Watch video',
  chapterWon: 'Chapter complete',
  nextChapter: 'Next chapter',
  chooser: 'Select level',
  gift: ['Lucky gift', 'A surprise for you', 'Claim'],
  invitation: ['Play together', 'Invite friends for hints', 'Invite', 'Not now'],
  videoOffer: ['Take a break', 'We will be right back', 'Watch ad to continue', 'No thanks'],
  praise: ['Notice', 'Your progress is saved', 'Continue', 'Share score'],
  toll: ['Notice', 'Share to earn a hint', 'Share now', 'Close'],
  finished: ['Congratulations', 'All levels complete', 'More levels coming soon'],
};

export const WORDING = { zh, en };
export type Wording = typeof zh;
