// A million rows of Shlink's CSV into an empty embedded server, and out again. Client and server share the machine.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, createReadStream, openSync, readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { binary, type Deployment } from '@shortwire/infra';
import type { Scenario } from '../bench.ts';
import { printTable, whole } from '../report.ts';
import { destination } from '../traffic.ts';

const MILLION = 1_000_000;
const TARGET_SECONDS = { import: 120, export: 30 };

function* csv(rows: number) {
  let text = 'createdAt,domain,shortCode,shortUrl,longUrl,title,tags,visits\n';
  for (let row = 0; row < rows; row++) {
    // Multiplying by an odd number permutes 32 bits, so the codes are distinct and in no order.
    const code = (Math.imul(row, 0x9e3779b1) >>> 0).toString(36);
    const created = new Date(Date.UTC(2020, 0) + row * 60_000).toISOString();
    text += `${created},,${code},https://old.example/${code},"${destination(row)}","Page ${row}, in full",news|t${row % 50},${row % 1000}\n`;
    if (text.length < 2 ** 20) continue;
    yield text;
    text = '';
  }
  yield text;
}

/** Runs a command with its stdout in a file, and gives its time and its peak memory a quarter in and at the end. */
async function measure(deployment: Deployment, args: string[], output: string) {
  const server = ['--server', deployment.process('write').apiUrl, '--key', deployment.adminKey];
  const file = openSync(output, 'w');
  const started = performance.now();
  const child = spawn(process.execPath, [binary, ...args, ...server], { stdio: ['ignore', file, 'inherit'] });
  const peaks: number[] = [];
  const sampler = setInterval(() => {
    const kilobytes = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1];
    if (kilobytes) peaks.push(Number(kilobytes) / 1024);
  }, 100);
  const [status] = await once(child, 'exit');
  clearInterval(sampler);
  closeSync(file);
  if (status !== 0) throw new Error(`${args[0]} ended with status ${status}`);
  return {
    seconds: (performance.now() - started) / 1000,
    early: peaks[peaks.length >> 2] ?? 0,
    peak: peaks.at(-1) ?? 0,
  };
}

const scenario: Scenario = async (bench) => {
  const rows = bench.options.links ?? MILLION;
  const [input, report, output] = ['in.csv', 'report.json', 'out.csv'].map((name) => join(bench.tempDir(), name)) as [
    string,
    string,
    string,
  ];
  await writeFile(input, csv(rows));
  const deployment = await bench.deployment('embedded');
  await deployment.start();

  const imported = await measure(deployment, ['import', input, '--json'], report);
  const { created } = JSON.parse(readFileSync(report, 'utf8'));
  const exported = await measure(deployment, ['export'], output);
  let lines = 0;
  for await (const _ of createInterface(createReadStream(output))) lines++;
  if (created !== rows || lines !== rows + 1)
    throw new Error(`Of ${rows} rows, ${created} went in and ${lines - 1} came out`);

  const line = (name: 'import' | 'export', { seconds, early, peak }: typeof imported) => {
    const verdict = rows !== MILLION ? '' : seconds < TARGET_SECONDS[name] ? 'met' : 'MISSED';
    return [name, whole(rows), seconds.toFixed(1), whole(rows / seconds), whole(early), whole(peak), verdict];
  };
  printTable([
    ['Command', 'Rows', 'Seconds', 'Rows/s', 'Client MB, a quarter in', 'Client MB, peak', 'Verdict'],
    line('import', imported),
    line('export', exported),
  ]);
};

export default scenario;
