import type { StoreError } from '../store/store-error.js';
import { catalogue } from './catalogue.js';

export const storeText = catalogue(
  {
    failure: ({ code, file, detail }: StoreError): string =>
      ({
        unreadable: `${file} can't be read (${detail}). Check that it is a file that you may open.`,
        unwritable: `${file} can't be written (${detail}). Free some space, or choose another place; --config-dir moves the bot's own files.`,
        'not-json': `${file} is not valid JSON at line:column ${detail}. Mend it there, or move the file away.`,
        'bad-field': `${file} has a wrong field: ${detail}. Mend it, or move the file away.`,
        'newer-format': `${file} has format ${detail}, from a newer autoplay. Update autoplay to use it.`,
      })[code],
  },
  {
    failure: ({ code, file, detail }) =>
      ({
        unreadable: `无法读取 ${file}（${detail}）。请确认它是你有权限打开的文件。`,
        unwritable: `无法写入 ${file}（${detail}）。请腾出磁盘空间或换个位置；程序自己的文件可用 --config-dir 另选文件夹。`,
        'not-json': `${file} 不是有效的 JSON（行:列 ${detail}）。请修改该处，或把文件移走。`,
        'bad-field': `${file} 中有字段不正确：${detail}。请修改它，或把文件移走。`,
        'newer-format': `${file} 的格式版本是 ${detail}，来自更新的 autoplay。请先升级 autoplay。`,
      })[code],
  },
);
