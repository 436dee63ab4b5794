// Loaded ahead of every process and thread under test. Shifts `Date` by the milliseconds in a file, as that changes.
const { readFileSync } = require('node:fs');

const RealDate = Date;
let shift = 0;

function look() {
  // biome-ignore lint/style/noProcessEnv: a preload has no other input
  shift = Number(readFileSync(process.env.CLOCK_SHIFT_FILE, 'utf8'));
}
look();
setInterval(look, 250).unref();

const now = () => RealDate.now() + shift;
globalThis.Date = new Proxy(RealDate, {
  construct: (target, args, subclass) => Reflect.construct(target, args.length > 0 ? args : [now()], subclass),
  get: (target, name) => (name === 'now' ? now : target[name]),
});
