export { measureJournal } from './journal/backlog.ts';
export { JournalWriter } from './journal/writer.ts';
export { createRedirectServer } from './redirect-server.ts';
export { openCountries } from './visitor/country.ts';
