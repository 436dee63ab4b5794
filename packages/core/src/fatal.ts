/** Ends the program with one line and no stack trace: something that the operator must change. */
export class Fatal extends Error {}
