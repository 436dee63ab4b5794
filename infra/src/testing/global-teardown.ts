export default () => globalThis.clearUpRun();
