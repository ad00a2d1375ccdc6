import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { recipesOf, type RecipeView } from "../../host/inventory/views.ts";
import { ticksPerSecond } from "../../host/pack/compiled.ts";
import { ItemIcon } from "../story/faces.tsx";
import { Icon } from "../story/icons.tsx";
import type { Props } from "../story/screens.tsx";
import { ItemHeading } from "./details.tsx";
import { Queue } from "./queue.tsx";
import { batchesOf, byStation, locksOn } from "./recipes.ts";
import { Stepper } from "./stepper.tsx";
import { duration, nameOfRecipe, stationName } from "./words.ts";

export function Crafting(props: Props): JSX.Element {
  const { story, now } = props;
  const [chosen, choose] = useState<string>();
  const groups = byStation(recipesOf(now), now.opened?.workstation);
  const recipes = groups.flat();
  const recipe = recipes.find(({ id }) => id === chosen) ?? recipes[0];
  const card = (each: RecipeView): JSX.Element => {
    const [name, batches] = [nameOfRecipe(each.id, each.gives), batchesOf(each)];
    const quick = (): void => story.requests.repeat({ kind: "craft", recipe: each.id, count: 1 });
    return (
      <button
        key={each.id}
        class={`recipe ${batches > 0 ? "ready" : each.unlocked ? "" : "locked"}`}
        aria-label={name}
        aria-current={each === recipe}
        onClick={({ detail }) => (detail !== 1 && each === recipe && batches > 0 ? quick() : choose(each.id))}
      >
        <ItemIcon session={story.session} model={each.gives.at(0)?.item.model} />
        <bdi>{name}</bdi>
        <b>{each.unlocked ? batches > 0 && batches : <Icon name="lock" />}</b>
      </button>
    );
  };
  return (
    <>
      <div class="bench">
        <div class="shelves">
          {groups.map((group) => (
            <section key={group[0].workstation ?? ""} class="shelf">
              <div class="label">
                <h3 dir="auto">{group[0].workstation ? stationName(now.pack, group[0].workstation) : "By hand"}</h3>
                {group[0].workstation &&
                  (group[0].atWorkstation ? <span>In reach</span> : <span class="short">None in reach</span>)}
              </div>
              <div class="grid">{group.map(card)}</div>
            </section>
          ))}
        </div>
        <Queue {...props} />
      </div>
      <Recipe key={recipe.id} {...props} recipe={recipe} />
    </>
  );
}

function Recipe({ recipe, ...props }: Props & { recipe: RecipeView }): JSX.Element {
  const { requests, session } = props.story;
  const [wanted, want] = useState(1);
  const most = batchesOf(recipe);
  const count = Math.max(1, Math.min(wanted, most));
  const made = recipe.gives.at(0);
  const craft = (): void => void (most > 0 && requests.repeat({ kind: "craft", recipe: recipe.id, count }));
  return (
    <article class="details" aria-label="Recipe">
      {made ? (
        <ItemHeading {...props} item={made.item} count={made.count * count} />
      ) : (
        <h2>{nameOfRecipe(recipe.id, recipe.gives)}</h2>
      )}
      <Needs {...props} recipe={recipe} batches={count} />
      {!session.game.spectator && (
        <div class="deeds">
          <Stepper value={count} most={most} onChange={want} />
          <button class="primary" aria-disabled={most === 0} onClick={craft}>
            Craft <time>· {duration((recipe.ticks * count) / ticksPerSecond(props.now.pack))}</time>
          </button>
        </div>
      )}
    </article>
  );
}

function Needs({ story, now, recipe, batches }: Props & { recipe: RecipeView; batches: number }): JSX.Element {
  const { takes, gives, workstation, atWorkstation, unlocked } = recipe;
  return (
    <ul class="needs" aria-label="Needs">
      {(unlocked ? [] : locksOn(now, recipe)).map(({ name, how }) => (
        <li key={name} class="short">
          <Icon name="lock" />
          <span>
            <bdi>{name}</bdi> {how && <small dir="auto">{how}</small>}
          </span>
          <b>Locked</b>
        </li>
      ))}
      {takes.map(({ item, count, held }) => (
        <li key={item.id} class={held < count * batches ? "short" : undefined}>
          <ItemIcon session={story.session} model={item.model} /> <bdi>{item.name}</bdi>{" "}
          <b>
            {held.toLocaleString("en")} / {(count * batches).toLocaleString("en")}
          </b>
        </li>
      ))}
      {workstation && (
        <li class={atWorkstation ? undefined : "short"}>
          <Icon name="crafting" /> <bdi>{stationName(now.pack, workstation)}</bdi>{" "}
          <b>{atWorkstation ? "In reach" : "Not here"}</b>
        </li>
      )}
      {gives.slice(1).map(({ item, count }) => (
        <li key={`gives ${item.id}`}>
          <ItemIcon session={story.session} model={item.model} /> Also gives <bdi>{item.name}</bdi>{" "}
          <b>+{(count * batches).toLocaleString("en")}</b>
        </li>
      ))}
    </ul>
  );
}
