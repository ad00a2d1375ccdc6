import type { ComponentChildren, JSX } from "preact";
import { jobOf, reputationsOf, skillsOf, statsOf, unlocksOf } from "../../host/progress/views.ts";
import type { ReputationView, SkillView, StatView, UnlockView } from "../../host/progress/views.ts";
import { Icon } from "../story/icons.tsx";
import type { Props } from "../story/screens.tsx";
import { GiveUp, Goals } from "./job.tsx";
import { Amounts, figure, Meter } from "./parts.tsx";

export function Character(props: Props): JSX.Element | null {
  const { now, story } = props;
  if (!now.snapshot.player(now.player)) return null;
  const job = jobOf(now);
  const stats = statsOf(now).filter(({ hidden }) => !hidden);
  const unlocks = unlocksOf(now).map((unlock) => <Unlock key={unlock.id} {...props} unlock={unlock} />);
  const ownJob = job && (
    <li key="job" class="attainment">
      <h4 dir="auto">{job.title}</h4>
      <Goals job={job} />
      {!story.session.game.spectator && <GiveUp {...props} />}
    </li>
  );
  const columns = [
    [
      group("Skills", skillsOf(now).map(skillRow)),
      group("Reputation", reputationsOf(now).map(reputationRow)),
      group("Stats", stats.map(statRow)),
    ],
    [group("Your job", ownJob ? [ownJob] : []), group("Unlocks", unlocks)],
  ].filter((groups) => groups.some(Boolean));
  if (columns.length === 0) return <p class="nothing">You have no job just now.</p>;
  return (
    <div class="record" tabIndex={0} role="region" aria-label="Your progress">
      {columns.map((groups, index) => (
        <div key={index}>{groups}</div>
      ))}
    </div>
  );
}

function group(heading: string, rows: readonly ComponentChildren[]): JSX.Element | null {
  return rows.length === 0 ? null : (
    <section key={heading} aria-label={heading}>
      <h3>{heading}</h3>
      <ul>{rows}</ul>
    </section>
  );
}

function skillRow({ id, name, description, level, xp, levelXp, nextXp }: SkillView): JSX.Element {
  return (
    <li key={id} class="growth">
      <h4 dir="auto">{name}</h4>
      <b>Level {level}</b>
      <Meter label={name} value={xp} from={levelXp} to={nextXp} />
      <small dir="auto">{description}</small>
      <small>{nextXp === undefined ? "Mastered" : `${figure(xp)} / ${figure(nextXp)} xp`}</small>
    </li>
  );
}

function reputationRow({ id, name, description, value, rank, nextRank }: ReputationView): JSX.Element {
  return (
    <li key={id} class="growth">
      <h4 dir="auto">{name}</h4>
      <b dir="auto">{rank?.name ?? figure(value)}</b>
      {(rank ?? nextRank) && <Meter label={name} value={value} from={rank?.from ?? value} to={nextRank?.from} />}
      <small dir="auto">{description || (nextRank && `Next: ${nextRank.name}`)}</small>
      <small>{nextRank ? `${figure(value)} / ${figure(nextRank.from)}` : rank && figure(value)}</small>
    </li>
  );
}

function statRow({ id, name, description, value, boosts }: StatView): JSX.Element {
  return (
    <li key={id} class="tally">
      <span>
        <bdi>{name}</bdi> <small dir="auto">{description}</small>
      </span>
      <b>{boosts ? `${value < 0 ? "" : "+"}${figure(value)}% ${boosts}` : figure(value)}</b>
    </li>
  );
}

function Unlock({ unlock, ...props }: Props & { unlock: UnlockView }): JSX.Element {
  const { requests, session } = props.story;
  const { id, name, description, unlocked, needs, price, learnable } = unlock;
  const learn = (): void => void (learnable && requests.send({ kind: "learn", unlock: id }, `learn ${id}`));
  return (
    <li class={unlocked ? "attainment known" : "attainment"}>
      <h4>
        <Icon name={unlocked ? "done" : "lock"} />
        <span class="spoken">{unlocked ? "Unlocked: " : "Locked: "}</span>
        <bdi>{name}</bdi>
      </h4>
      {description && <small dir="auto">{description}</small>}
      {!unlocked && (needs.length > 0 || price) && (
        <div class="terms">
          <ul class="amounts">
            {needs.map(({ skill, name, level, met }) => (
              <li key={skill} class={met ? undefined : "lacking"}>
                <Icon name="level" /> <bdi>{name}</bdi> <b>{level}</b>
              </li>
            ))}
          </ul>
          {price && <Amounts {...props} costs={price.costs} paid />}
        </div>
      )}
      {!unlocked && price && !session.game.spectator && (
        <button class="primary" aria-label={`Learn ${name}`} aria-disabled={!learnable} onClick={learn}>
          Learn
        </button>
      )}
    </li>
  );
}
