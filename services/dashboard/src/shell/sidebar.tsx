import { BookOpen, ChartLine, Globe, KeyRound, Link2, LogOut, Moon, Sun, Workflow } from 'lucide-preact';
import { Link, useLocation } from 'wouter-preact';
import { IconButton } from '../ui/buttons.tsx';
import logo from './logo.svg';
import { signOut, useSession } from './session.ts';
import { switchTheme, theme } from './theme.ts';

const VIEWS = [
  { href: '/', label: 'Links', icon: Link2 },
  { href: '/overview', label: 'Overview', icon: ChartLine },
];
const ADMIN_VIEWS = [
  { href: '/keys', label: 'Keys', icon: KeyRound },
  { href: '/domains', label: 'Domains', icon: Globe },
  { href: '/pipeline', label: 'Pipeline', icon: Workflow },
];

export function Sidebar() {
  const { caller, isAdmin } = useSession();
  const [path] = useLocation();
  const current = path.startsWith('/links') ? '/' : path;
  const item = ({ href, label, icon: Icon }: (typeof VIEWS)[number]) => (
    <Link href={href} aria-current={href === current ? 'page' : undefined}>
      <Icon /> {label}
    </Link>
  );
  const isDark = theme.value === 'dark';

  return (
    <header class="sidebar">
      <Link class="brand" href="/">
        <img src={logo} alt="" width="26" height="26" /> Shortwire
      </Link>
      <nav aria-label="Views">
        {VIEWS.map(item)}
        {isAdmin && <p>Admin</p>}
        {isAdmin && ADMIN_VIEWS.map(item)}
        <a class="docs" href="/docs" target="_blank" rel="noopener">
          <BookOpen /> API reference
        </a>
      </nav>
      <div class="account">
        <p>
          <strong class="clip">{caller.owner}</strong>
          <span>{caller.role} key</span>
        </p>
        <IconButton icon={isDark ? Sun : Moon} label={isDark ? 'Light theme' : 'Dark theme'} onClick={switchTheme} />
        <IconButton icon={LogOut} label="Sign out" onClick={() => signOut()} />
      </div>
    </header>
  );
}
