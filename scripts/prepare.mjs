// npm runs this to pack the repository, or to install from it. pnpm runs it too, in the middle of the set-up itself.
if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) await import('./setup.mjs');
