import which from 'which';

/** Ends the run by saying what it left out. Under CI=true, a skipped test fails the run. */
export default class SkipReporter {
  #error;

  onRunComplete(_contexts, { numPendingTests, numTodoTests }) {
    const skipped = numPendingTests + numTodoTests;
    const noCluster = process.env.SHORTWIRE_TEST_NO_CLUSTER;
    if (noCluster) shout(`SKIPPED: every test on Kafka, MongoDB and Redis (${skipped} skipped in all).\n${noCluster}`);
    if (skipped > 0 && !which.sync('chromium', { nothrow: true })) {
      shout(`SKIPPED: every test in a browser (${skipped} skipped in all).\n\`chromium\` is not on PATH.`);
    }
    if (skipped > 0 && process.env.CI === 'true') {
      this.#error = new Error(`FAILED: under CI=true no test may be skipped, and this run skipped ${skipped}.`);
      shout(this.#error.message);
    }
  }

  getLastError() {
    return this.#error;
  }
}

function shout(message) {
  const rule = '!'.repeat(100);
  // Jest prints its summary after every reporter; this belongs below it.
  process.once('exit', () => console.error(`\n${rule}\n${message}\n${rule}`));
}
