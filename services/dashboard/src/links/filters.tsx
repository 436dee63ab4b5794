import { Search } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { setParams, useParams } from '../shell/address.ts';
import { SelectField, TextField } from '../ui/fields.tsx';

const TYPING_PAUSE_MS = 150;

/** `tags` are those of the links on screen: a search brings others within reach. */
export function Filters({ tags }: { tags: string[] }) {
  const { q = '', tag = '' } = useParams();
  /** What is typed and not yet in the address. */
  const [typed, setTyped] = useState<string>();
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => {
      setParams({ q: typed, cursor: null });
      setTyped((latest) => (latest === typed ? undefined : latest));
    }, TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const options = [...new Set(['', tag, ...tags])].sort().map((name) => [name, name || 'All tags'] as const);

  return (
    <search class="filters">
      <div class="with-icon">
        <Search />
        <TextField
          label="Search links"
          hideLabel
          type="search"
          maxLength={500}
          placeholder="Search links"
          value={typed ?? q}
          set={setTyped}
        />
      </div>
      <SelectField
        label="Filter by tag"
        hideLabel
        options={options}
        value={tag}
        set={(name) => setParams({ tag: name, cursor: null })}
      />
    </search>
  );
}
