import type { Link } from '@shortwire/sdk';
import { useQuery } from '@tanstack/preact-query';
import { ChevronRight, type LucideIcon, Megaphone, Settings2, ShieldCheck, Split } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useSession } from '../shell/session.ts';
import { Checkbox, SelectField, TextField } from '../ui/fields.tsx';
import { bindText, type FieldsProps, type TextName } from './binding.ts';
import { RoutingFields } from './routing-fields.tsx';
import { TagsField } from './tags-field.tsx';
import { readUtm, UTM_NAMES } from './utm.ts';

const STATUSES = [
  ['302', '302 Temporary'],
  ['307', '307 Temporary, same method'],
  ['301', '301 Permanent'],
  ['308', '308 Permanent, same method'],
] as const;

/** Everything about a link but its destination. With `link`, it is an edit. */
export function LinkFields({ link, ...form }: FieldsProps & { link?: Link }) {
  const { draft, change, errors } = form;
  const text = (name: TextName) => bindText(form, name);
  const failed = (names: RegExp) => Object.keys(errors).some((name) => names.test(name));
  const utmValue = (name: (typeof UTM_NAMES)[number]) => draft.utm[name] ?? readUtm(draft.url, name);
  const hasPassword = draft.password || (link?.protected && !draft.dropPassword);

  return (
    <>
      <div class="columns">
        {!link && <DomainField {...form} />}
        {!link && <TextField {...text('alias')} placeholder="Made for you if empty" />}
        <TextField {...text('title')} spellcheck placeholder="What it is, for your own use" />
        <TagsField {...form} />
      </div>
      <div class="folds">
        <Fold
          icon={ShieldCheck}
          title="Expiry, limit and password"
          failed={failed(/^(notBefore|expiresAt|maxClicks|password)/)}
          inUse={Boolean(draft.notBefore || draft.expiresAt || draft.maxClicks || hasPassword)}
        >
          <div class="columns">
            <TextField {...text('notBefore')} type="datetime-local" max="9999-12-30T00:00" />
            <TextField {...text('expiresAt')} type="datetime-local" max="9999-12-30T00:00" />
            <TextField {...text('maxClicks')} type="number" min={1} placeholder="No limit" />
            <TextField
              {...text('password')}
              type="password"
              autocomplete="new-password"
              disabled={draft.dropPassword}
              placeholder={hasPassword ? 'Unchanged' : 'None'}
            />
          </div>
          {link?.protected && (
            <Checkbox
              label="Remove the password"
              value={draft.dropPassword}
              set={(dropPassword) => change({ dropPassword })}
            />
          )}
        </Fold>
        <Fold icon={Split} title="Rules and split" failed={failed(/^rules/)} inUse={draft.routing !== 'none'}>
          <RoutingFields {...form} />
        </Fold>
        <Fold icon={Megaphone} title="UTM fields" inUse={UTM_NAMES.some(utmValue)}>
          <div class="columns narrow">
            {UTM_NAMES.map((name) => (
              <TextField
                key={name}
                label={`utm_${name}`}
                value={utmValue(name)}
                set={(value) => change({ utm: { ...draft.utm, [name]: value } })}
              />
            ))}
          </div>
        </Fold>
        <Fold icon={Settings2} title="Redirect" inUse={draft.redirectStatus !== '302' || draft.forwardQuery}>
          <SelectField
            {...text('redirectStatus')}
            label="Status"
            options={STATUSES}
            hint="Browsers remember a permanent redirect for a while, and those visits are not counted."
          />
          <Checkbox
            label="Add the short link’s query to the destination"
            value={draft.forwardQuery}
            set={(forwardQuery) => change({ forwardQuery })}
          />
        </Fold>
      </div>
    </>
  );
}

/** Only an admin may list the domains; others type theirs. */
function DomainField(form: FieldsProps) {
  const { api, isAdmin } = useSession();
  const { data } = useQuery({ queryKey: ['domains'], queryFn: () => api.listDomains(), enabled: isAdmin });
  if (!data) return <TextField {...bindText(form, 'domain')} placeholder="The default domain" />;
  const options = [['', 'The default domain'] as const, ...data.map(({ host }) => [host, host] as const)];
  return <SelectField {...bindText(form, 'domain')} options={options} />;
}

interface FoldProps {
  icon: LucideIcon;
  title: string;
  inUse: boolean;
  failed?: boolean;
  children: ComponentChildren;
}

/** It opens by itself for an error, the server's or the browser's. */
function Fold({ icon: Icon, title, inUse, failed, children }: FoldProps) {
  const details = useRef<HTMLDetailsElement>(null);
  const [startsOpen] = useState(inUse);
  const unfold = () => details.current?.setAttribute('open', '');
  useLayoutEffect(() => {
    if (failed) unfold();
  }, [failed]);

  return (
    <details ref={details} open={startsOpen} onInvalidCapture={unfold}>
      <summary>
        <Icon /> {title} {inUse && <span class="pill blue">In use</span>} <ChevronRight class="chevron" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
