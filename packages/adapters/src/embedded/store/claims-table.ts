import type { Claim } from '@shortwire/core';
import type { Settlement } from '../../store/settle.ts';
import type { Sqlite } from '../sqlite.ts';

export type ClaimRow = Pick<Claim, 'id' | 'key' | 'version'> & { note: string | null; expires_at: number | null };

export const toClaim = ({ note, expires_at, ...claim }: ClaimRow): Claim => ({
  ...claim,
  ...(note !== null && { note }),
  ...(expires_at !== null && { expiresAt: expires_at }),
});

export function claimsTable(db: Sqlite) {
  const get = db.prepare<[string], ClaimRow>('SELECT * FROM claims WHERE id = ?');
  const put = db.prepare('INSERT OR REPLACE INTO claims VALUES (?, ?, ?, ?, ?)');
  const drop = db.prepare('DELETE FROM claims WHERE id = ?');
  const sweep = db.prepare(
    'DELETE FROM claims WHERE rowid IN (SELECT rowid FROM claims WHERE expires_at <= ? LIMIT ?)',
  );

  return {
    get(id: string): Claim | undefined {
      const row = get.get(id);
      return row && toClaim(row);
    },
    /** Also drops expired claims, faster than new ones come. */
    write(claims: Settlement['claims']) {
      sweep.run(Date.now(), claims.size + 16);
      for (const [id, claim] of claims) {
        if (claim) put.run(id, claim.key, claim.version, claim.note, claim.expiresAt);
        else drop.run(id);
      }
    },
  };
}
