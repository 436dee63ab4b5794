import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import type { Link } from './link.ts';

const scryptAsync = promisify<string, string, number, Buffer>(scrypt);
const derive = (password: string, salt: string) => scryptAsync(password.normalize('NFC'), salt, 32);

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('base64url');
  return `scrypt$${salt}$${(await derive(password, salt)).toString('base64url')}`;
}

export async function passwordMatches(password: string, passwordHash: string): Promise<boolean> {
  const [, salt, hash] = passwordHash.split('$');
  if (!salt || !hash) return false;
  return timingSafeEqual(await derive(password, salt), Buffer.from(hash, 'base64url'));
}

/** Stands for the hash wherever a link travels outside the store. No password matches it. */
export const WITHHELD_HASH = 'withheld';

export const withoutHash = (link: Link): Link => ({ ...link, passwordHash: link.passwordHash && WITHHELD_HASH });
