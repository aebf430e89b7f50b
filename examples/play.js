// Plays two levels and prints how it went: `node play.js --demo`, or `node play.js` with a phone.
import { connect } from 'autoplay';

const phone = await connect({ demo: process.argv.includes('--demo') });
process.once('SIGINT', () => phone.stop());

for await (const event of phone.play({ levels: 2 })) {
  if (event.event === 'level') console.log(`Level ${event.level}: ${event.path.length} tiles`);
  if (event.event === 'summary') {
    console.log(`${event.levels} levels. ${event.message}`);
    process.exitCode = event.exitCode;
  }
}
await phone.close();
