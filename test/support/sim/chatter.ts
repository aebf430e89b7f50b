/** What some phones print though nothing is wrong, from public reports. */
export const CHATTER = {
  vmos: 'long long=8 fun*=10\n',
  linker: 'WARNING: linker: [vdso]: unused DT entry: type 0x70000001 arg 0x0\n',
  miui: `java.io.FileNotFoundException: /data/system/theme_config/theme_compatibility.xml: open failed: ENOENT (No such file or directory)
\tat libcore.io.IoBridge.open(IoBridge.java:492)
\tat miui.content.res.ThemeCompatibilityLoader.getVersion(ThemeCompatibilityLoader.java:108)
Caused by: android.system.ErrnoException: open failed: ENOENT (No such file or directory)
\tat libcore.io.Linux.open(Native Method)
\t... 24 more
`,
} as const;
