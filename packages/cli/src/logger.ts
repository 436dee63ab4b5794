import { writeSync } from 'node:fs';
import { pino } from 'pino';
import pretty from 'pino-pretty';

export interface LogOptions {
  level: string;
  /** Lines for a person, in place of JSON. */
  readable: boolean;
}

// Drivers hang their options and commands, and so secrets and users' data, on their errors.
function describe(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const isBug = error instanceof TypeError || error instanceof RangeError || error instanceof ReferenceError;
  return {
    type: error.name,
    message: error.message,
    stack: isBug ? error.stack : undefined,
    cause: error.cause === undefined ? undefined : describe(error.cause),
  };
}

/** pino's own writer ends the process when the disk is full, and queues without bound behind a reader that has stopped. */
function write(line: string) {
  try {
    writeSync(1, line);
  } catch {
    // The line is lost, and there is nowhere to say so.
  }
}

export const createLogger = ({ level, readable }: LogOptions) =>
  pino(
    {
      level,
      base: { pid: process.pid },
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describe },
    },
    readable ? pretty({ singleLine: true, ignore: 'pid', translateTime: 'SYS:HH:MM:ss', sync: true }) : { write },
  );

export const logOptions = (settings: { logLevel: string }): LogOptions => ({
  level: settings.logLevel,
  readable: process.stdout.isTTY === true,
});
