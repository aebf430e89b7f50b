import { catalogue } from './catalogue.js';

export const devicesText = catalogue(
  {
    headings: ['serial', 'state', 'phone', 'Android', 'also listed as'],
    ready: 'ready',
    tried: (ports: string): string => `No emulator answered at these ports: ${ports}.`,
    howToPair:
      'On the phone, open Developer options, Wireless debugging, "Pair device with pairing code". Give the address and the six digits that it shows, as in: autoplay pair 192.168.1.20:37123 482915',
    connected: (serial: string): string => `Paired, and connected as ${serial}. Run "autoplay" to play.`,
    connectByHand: (host: string): string =>
      `Paired. Now run "autoplay -s ${host}:PORT" with the port on the Wireless debugging page itself, which is not the one for pairing.`,
  },
  {
    headings: ['序列号', '状态', '手机', '安卓版本', '其他序列号'],
    ready: '可用',
    tried: (ports) => `这些端口上都没有模拟器应答：${ports}。`,
    howToPair:
      '请在手机上依次打开“开发者选项”“无线调试”“使用配对码配对设备”，再输入它显示的地址和六位配对码，例如：autoplay pair 192.168.1.20:37123 482915',
    connected: (serial) => `配对成功，已连接为 ${serial}。运行“autoplay”即可开始。`,
    connectByHand: (host) =>
      `配对成功。请再运行“autoplay -s ${host}:端口”，端口见“无线调试”页面本身，不是配对用的那个。`,
  },
);
