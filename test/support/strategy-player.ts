import { characterNamed } from "../../src/campaign/state/party.js";
import { attributesHeld, isAttributeIn } from "../../src/campaign/traits/attributes.js";
import { levelOf, whyNotRaise } from "../../src/campaign/traits/traits.js";
import { quote } from "../../src/engine/offers.js";
import { play } from "../../src/engine/play.js";
import { skillThrown, usualTask } from "../../src/planning/forecast/tasks.js";
import { attemptBy } from "../../src/systems/experience/improving.js";
import { awardsAt, watchingAt } from "../../src/systems/experience/planning/episode.js";
import {
  experienceOf,
  inspirationIn,
  locksOn,
  mayTemptFate,
  waitsOn,
} from "../../src/systems/experience/record.js";
import { attemptSucceeds, bestInspiration, inspirationNeeded } from "../../src/systems/experience/rules.js";
import { dueReview, pendingReview } from "../../src/systems/learning-points/eligibility.js";
import { learningOf } from "../../src/systems/learning-points/record.js";
import { earnsPoint } from "../../src/systems/learning-points/rules.js";
import {
  countsSessions,
  hasThrowWays,
  limitsIn,
  timesAt,
} from "../../src/systems/own-rule/planning/episodes.js";
import { pickFor } from "../../src/systems/own-rule/planning/picks.js";
import { progressOf } from "../../src/systems/own-rule/record.js";
import { situationOf } from "../../src/systems/own-rule/turn-learner.js";
import { awardId } from "../../src/systems/own-rule/way-ids.js";
import { barredUntil, selfImprovementOf, termEnds } from "../../src/systems/programmes/record.js";
import { bestSubjects } from "../../src/systems/programmes/rules.js";

const PROGRAMME_OF = {
  specialist: "skills",
  generalist: "weapons",
  opportunist: "weapons",
  attributes: "fitness",
};

/**
 * Plays a strategy as docs/plans.md words it, by commands to the real engine, which decides every outcome.
 * It draws from `random` in the order in which a forecast does. With a `goal`, all of an own rule's points go to
 * that trait, as in a plan.
 */
export function playStrategy(history, name, { pace, strategy, random, goal }, lastDay) {
  const world = { dice: () => random.die(), now: () => new Date(0) };
  const order = (type, fields) => play(history, { type, ...fields }, world);
  function insist(type, fields) {
    const { ok, message } = order(type, fields);
    if (!ok) throw new Error(message);
  }
  const act = (type, fields) => order(type, { character: name, ...fields });
  const me = () => characterNamed(history.state, name);
  const runs = (system) => history.state.systems.includes(system);
  const twoDice = () => [random.die(), random.die()];
  const { today: firstDay, settings, edition } = history.state;
  const isOpportunist = strategy === "opportunist";
  const skillsInMind = new Set([
    ...me().skills.keys(),
    ...me().training.keys(),
    ...(strategy === "generalist" || isOpportunist ? edition.skills.names : []),
  ]);
  const mayRise = (trait) => !whyNotRaise(history.state, me(), trait);
  let [watched, nextProgramme] = [undefined, firstDay];

  const isWorthFate = (chance, cost) =>
    isOpportunist ? chance * (settings["xp.newSkillCost"] - cost) > 1 : chance >= 0.5;

  function temptFate() {
    if (!pace.fate || me().lastThrow?.kind !== "improvement") return;
    const { refusal, chance } = quote(history, { type: "xp.fate.boost", character: name });
    if (!refusal && isWorthFate(chance.ways / 6, me().lastThrow.notes.xp.attempt.cost)) act("xp.fate.boost");
  }

  function throwTask() {
    const dice = twoDice();
    if (strategy === "attributes") return act("throw", { attribute: "EDU", dice });
    const skills = [...me().skills].flatMap(([skill, level]) => new Array(level).fill(skill));
    const drawn = earnsPoint(settings, dice[0] + dice[1]) ? Math.floor(random.share() * skills.length) : 0;
    return act("throw", { skill: skills[drawn], dice });
  }

  function learn(isEpisode) {
    for (const trait of learningOf(me()).ungraded) act("lp.grade", { trait });
    for (let left = isEpisode ? random.about(pace.tasks) : 0; left > 0; left--) throwTask();
    const review = (history.state.today === firstDay ? pendingReview : dueReview)(history.state, me());
    [...(review?.targets ?? [])]
      .sort(([, one], [, other]) => other - one)
      .some(([trait]) => act("lp.review", { trait }).ok);
  }

  function followProgramme() {
    const [{ today }, programme] = [history.state, PROGRAMME_OF[strategy]];
    if (selfImprovementOf(me()).pursuit) act("book2.renew");
    else if (today >= nextProgramme && barredUntil(history.state, me()) === undefined)
      if (!act("book2.begin", { programme, traits: bestSubjects(programme, me().skills, mayRise) }).ok)
        nextProgramme = today + 365;
    nextProgramme = barredUntil(history.state, me()) ?? nextProgramme;
  }

  function pick() {
    const [{ state }, character] = [history, me()];
    for (const skill of character.skills.keys()) skillsInMind.add(skill);
    const isStuck = ![...skillsInMind].some(
      (skill) => !isAttributeIn(settings, skill) && (character.training.has(skill) || mayRise(skill)),
    );
    if (strategy === "specialist" && isStuck)
      for (const skill of edition.skills.names.filter(mayRise).slice(0, 1)) skillsInMind.add(skill);
    const locks = locksOn(state, character);
    const isHopeless = (trait) =>
      inspirationNeeded(attemptBy(state, character, trait)) > inspirationIn(character, trait);
    return firstOf((trait) => !locks.has(trait) && !(isOpportunist && isHopeless(trait)));
  }

  /** The trait that the strategy likes best, of those that may rise and pass a test. */
  function firstOf(isWanted) {
    const [{ state }, character] = [history, me()];
    const rank = (trait) => {
      const { sought, cost } = attemptBy(state, character, trait);
      const isHeld = levelOf(state, character, trait) !== undefined;
      return { specialist: -sought, attributes: sought }[strategy] ?? cost + isHeld / 2;
    };
    return (
      strategy === "attributes"
        ? attributesHeld(character)
        : [...skillsInMind].filter((skill) => !isAttributeIn(settings, skill))
    )
      .filter((trait) => isWanted(trait) && !whyNotRaise(history.state, character, trait))
      .reduce((best, trait) => (best === undefined || rank(trait) < rank(best) ? trait : best), undefined);
  }

  function watch() {
    const wouldHelp = (trait) =>
      !waitsOn(history.state, me()).has(trait) &&
      inspirationIn(me(), trait) <
        bestInspiration(attemptBy(history.state, me(), trait), settings["xp.inspirationCap"]);
    const observations = random.about(watchingAt(settings, pace).observations);
    const trait = isOpportunist && observations > 0 ? firstOf(wouldHelp) : watched;
    for (let left = observations; left > 0 && trait; left--)
      act("xp.observe", { trait, teaching: pace.teaching });
  }

  function waitsForFate(attempt, inspiration) {
    const isCovered = mayTemptFate(history.state, me()) && experienceOf(me()).points > attempt.cost;
    const mayFail = !attemptSucceeds(attempt, 2, inspiration);
    return (
      isOpportunist &&
      pace.fate &&
      settings["xp.fateOnImprovement"] &&
      isWorthFate(0.5, attempt.cost) &&
      mayFail &&
      !isCovered
    );
  }

  function spendXp(isEpisode) {
    if (isEpisode) {
      watch();
      if (!mayTemptFate(history.state, me())) {
        order("session.end");
        order("session.start");
      }
      act("xp.grant", { amount: random.points(awardsAt(settings, pace)) });
    }
    for (watched = pick(); watched; watched = pick()) {
      const attempt = attemptBy(history.state, me(), watched);
      const inspiration = bestInspiration(attempt, inspirationIn(me(), watched));
      if (waitsForFate(attempt, inspiration) || !act("xp.improve", { trait: watched, inspiration }).ok)
        return;
      temptFate();
    }
  }

  const rule = settings["own.rule"];
  const aim = () => goal ?? pickFor(situationOf(history.state, me()), strategy);

  function earnByOwnRule(sessions, endsEpisode) {
    for (let left = hasThrowWays(rule) ? random.about(pace.tasks / sessions) : 0; left > 0; left--) {
      const dice = twoDice();
      const trait = goal ?? (strategy === "attributes" ? aim() : skillThrown(me(), random));
      act("throw", { dice, target: 8, ...usualTask(history.state, me(), trait) });
    }
    for (const [{ name: way, when, teacher }, times] of timesAt(rule, pace))
      for (let left = endsEpisode || when === "session" ? random.about(times) : 0; left > 0; left--)
        act("own.earn", {
          way,
          trait: rule.pool === "shared" ? undefined : aim(),
          mentor: teacher ? "A passenger" : undefined,
        });
  }

  function buyByOwnRule() {
    function buyAll(next) {
      for (let result = { ok: true }; result.ok && result.success !== false; )
        result = act("own.buy", { trait: next() });
    }
    if (rule.pool === "shared") buyAll(aim);
    else for (const trait of progressOf(me()).tallies.keys()) buyAll(() => trait);
  }

  function playOwnEpisode() {
    const sessions = countsSessions(rule) ? pace.sessions : 1;
    // The points are given by `own.earn`, so the awards that would be suggested are turned down.
    const noAwards = (ending) =>
      Object.fromEntries(
        rule.earn.flatMap((way) => (way.when === ending && !way.teacher ? [[awardId(way.name), []]] : [])),
      );
    for (let left = sessions; left > 0; left--) {
      earnByOwnRule(sessions, left === 1);
      if (limitsIn(rule).length > 0) {
        if (!history.state.sessionOpen) insist("session.start");
        insist("session.end");
        if (left === 1) insist("episode.end", { awards: noAwards("episode") });
      }
      buyByOwnRule();
    }
  }

  temptFate();
  for (let today = firstDay; ; today = history.state.today) {
    while (me().status === "active" && (me().failing.length > 0 || me().agingDue !== null))
      if (me().failing.length > 0) act("aging.crisis", edition.aging.crisisChoices[0]);
      else act("aging.throw");
    if (me().status !== "active") return;
    const sinceEpisode = (today - firstDay) % pace.days;
    if (runs("lp")) learn(sinceEpisode === 0 && today > firstDay);
    if (runs("book2")) followProgramme();
    if (runs("xp") && sinceEpisode === 0) spendXp(today > firstDay);
    if (runs("own") && today === firstDay) buyByOwnRule();
    else if (runs("own") && sinceEpisode === 0) playOwnEpisode();
    if (today === lastDay) return;
    const { pursuit } = selfImprovementOf(me());
    const programmeDay = pursuit ? termEnds(history.state, pursuit) : nextProgramme;
    const next = Math.min(lastDay, today + pace.days - sinceEpisode, runs("book2") ? programmeDay : lastDay);
    insist("calendar.advance", { days: next - today });
  }
}
