import { hash } from 'node:crypto';
import type { Link, Strategy } from '@shortwire/core';

/** 132 bits: short enough to keep one for every link, and too long to collide. */
export const digest = (text: string): string => hash('sha256', text, 'base64url').slice(0, 22);

export const reuseClaimId = ({ owner, domain, url }: Pick<Link, 'owner' | 'domain' | 'url'>, strategy: Strategy) =>
  digest(`reuse\n${owner}\n${domain}\n${strategy}\n${url}`);

export const idempotencyClaimId = (owner: string, key: string) => digest(`idempotency\n${owner}\n${key}`);
