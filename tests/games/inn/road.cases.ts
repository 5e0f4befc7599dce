import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GOODS_IDS, TECH_IDS } from '../../../src/games/inn/content/ids';
import { ambushAhead, chanceIn } from '../../../src/games/inn/rules/forecast';
import { buyingPrice, goingRate } from '../../../src/games/inn/rules/market';
import { offerFor, riskOf, termsOf } from '../../../src/games/inn/rules/missions';
import { apply, refusalOf } from '../../../src/games/inn/rules/reducer';
import {
  act,
  at,
  batch,
  booked,
  draftOf,
  heard,
  innWith,
  pass,
  portions,
  range,
  staffer,
  sum,
  worker,
} from './inns';
import { ambushed } from './tales';

const DAY = 1440;
const send = (place, party = ['manager'], auto = false) => ({ type: 'dispatch', place, party, auto });
const deal = (type, goods, lots = 1) => range(lots).map(() => ({ type, goods }));

function unhindered(inn, ...commands) {
  const sent = act(inn, ...commands);
  sent.missions[0].ambush = 'none';
  return sent;
}

describe('missions', () => {
  test('an escort is paid when it comes home, and the place then has no work for a while', () => {
    const almost = pass(unhindered(innWith(), send('ferry')), 2 * DAY - 10);
    expect([booked(almost, 'missions'), staffer(almost, 'manager').state]).toEqual([0, 'mission']);
    const home = pass(almost, 10);
    expect([booked(home, 'missions'), staffer(home, 'manager').away, home.visited]).toEqual([
      300,
      false,
      { ferry: 2 },
    ]);
    expect(refusalOf(home, send('ferry'))).toBe('tooSoon');
    expect(refusalOf({ ...home, minute: at(9, 14) }, send('ferry'))).toBeNull();
  });

  test('an exploration turns up one of several finds', () => {
    const finds = range(12).map((seed) => {
      const inn = unhindered(innWith({ seed }), send('westLake'));
      inn.missions[0].travelled = DAY - 10;
      return JSON.stringify(heard(pass(inn, 10), 'returned')[0].gains);
    });
    expect(new Set(finds).size).toBeGreaterThan(2);
  });

  test('a find is told of only as far as the store has room for it', () => {
    const fish = range(12).flatMap((seed) => {
      const inn = unhindered(
        innWith({ seed, minute: at(23), stock: { rice: [batch(245)] } }),
        send('westLake'),
      );
      inn.missions[0].travelled = DAY - 10;
      const home = pass(inn, 10);
      const told = heard(home, 'returned')[0].gains.food.fish;
      return told ? [[told, portions(home, 'fish')].join()] : [];
    });
    expect(new Set(fish)).toEqual(new Set(['1,5']));
  });

  test('a trading trip carries six lots of what the town wants, and sells them at a profit', () => {
    const stocked = act(
      innWith({ gold: 5000 }),
      ...deal('buyGoods', 'paper', 8),
      ...deal('buyGoods', 'silk'),
    );
    const inn = unhindered(stocked, send('dragonWell'));
    expect([inn.missions[0].cargo, inn.goods.paper.held, inn.goods.silk.held]).toEqual([{ paper: 6 }, 2, 1]);
    expect(booked(pass(inn, 2 * DAY), 'sales')).toBeGreaterThan((stocked.goods.paper.paid * 6) / 8);
  });

  test('a trip pays what it showed as it left, though prices, plaques and weather change on the way', () => {
    const stocked = act(
      innWith({ gold: 9000, minute: at(9, 40), feats: ['word'], plaques: ['word'], weather: 'rain' }),
      ...deal('buyGoods', 'incense', 6),
    );
    const shown = offerFor(stocked, 'dragonWell');
    const out = { ...unhindered(stocked, send('dragonWell')), plaques: [], weather: 'sunny' };
    // As if an ambush had held them up for weeks.
    Object.assign(out, { minute: at(9, 58) }).missions[0].travelled = 2 * DAY - 10;
    expect(offerFor(out, 'dragonWell', { incense: 6 }).worth).not.toBe(shown.worth);
    expect(termsOf(out, out.missions[0])).toMatchObject(shown);
    const home = pass(out, 10);
    expect([booked(home, 'sales'), booked(home, 'missions')]).toEqual([shown.worth, shown.pay]);
    expect(shown.pay).toBeGreaterThan(offerFor(home, 'dragonWell').pay);
  });

  test('the odds that are shown are those of the real ambush, after a night has mended the party', () => {
    const hurt = (seed) =>
      innWith({ seed, minute: at(5), staff: [worker('manager', null, { health: 45 })], stock: {} });
    const shown = chanceIn(hurt(1), ambushAhead(hurt(1), 'ferry', ['manager']));
    const wins = range(200).filter((seed) => {
      const inn = act(hurt(seed), send('ferry', ['manager'], true));
      inn.minute = at(6) - 10;
      Object.assign(inn.missions[0], { ambush: 'ahead', travelled: DAY - 10 });
      return pass(inn, 10).missions[0].ambush === 'won';
    });
    expect([shown > 0.1, shown < 0.9], `${shown}`).toEqual([true, true]);
    expect(Math.abs(wins.length / 200 - shown)).toBeLessThan(0.08);
  });

  test('those who go are missed: with the cook away, nothing is served', () => {
    const served = (inn) => pass(inn, 360).tally.served;
    expect([served(innWith()) > 0, served(unhindered(innWith(), send('ferry', ['player'])))]).toEqual([
      true,
      0,
    ]);
  });

  test('ambushes come as often as the risk that is shown, and more in the rain', () => {
    const share =
      range(400).filter((seed) => act(innWith({ seed }), send('ferry')).missions[0].ambush === 'ahead')
        .length / 400;
    expect(share).toBeCloseTo(riskOf(innWith(), 'ferry'), 1);
    expect(riskOf(innWith({ weather: 'rain' }), 'ferry')).toBeGreaterThan(riskOf(innWith(), 'ferry'));
  });

  test.each([
    [false, ['sprung']],
    [true, ['won', 'lost']],
  ])('with auto %s, an ambush halfway is %j', (auto, states) => {
    const inn = act(innWith(), send('westLake', ['manager'], auto));
    Object.assign(inn.missions[0], { ambush: 'ahead', travelled: 700 });
    const [mission] = pass(inn, 60).missions;
    expect(states).toContain(mission.ambush);
    expect(mission.travelled).toBe(auto ? 760 : 720);
  });

  test('an ambush waits two days for the player, or for as long as they are fighting it', () => {
    const inn = ambushed('ferry', ['manager']);
    inn.missions[0].heldOut = 2 * DAY - 20;
    const waiting = (each) => each.missions[0].ambush === 'sprung';
    expect(
      [pass(inn, 10), pass(inn, 20), pass(act(inn, { type: 'meetAmbush', place: 'ferry' }), 20)].map(waiting),
    ).toEqual([true, false, true]);
  });

  test('a scene waits for whoever in it is on the road', () => {
    const inn = act(innWith(), send('ferry', ['player']));
    expect(
      [
        { type: 'beginStory', story: 'opening' },
        { type: 'talk', who: 'manager' },
      ].map((command) => refusalOf(inn, command)),
    ).toEqual(['castAway', 'castAway']);
  });

  test.each(['lost', 'fled'])('a party that has %s comes home with nothing', (ambush) => {
    const inn = ambushed('dragonWell', ['manager']);
    Object.assign(inn.missions[0], { ambush, travelled: 2 * DAY - 10, cargo: { paper: 3 } });
    const home = pass(inn, 10);
    expect([booked(home, 'missions'), booked(home, 'sales'), home.visited, home.missions]).toEqual([
      0,
      0,
      {},
      [],
    ]);
  });

  test.each([
    ['unknownPlace', send('suzhou')],
    ['party', send('ferry', [])],
    ['party', send('ferry', ['manager', 'manager'])],
    ['party', send('ferry', ['player', 'manager', 'chef', 'guard'])],
    ['notHired', send('ferry', ['musician'])],
    ['unfit', send('ferry', ['chef'])],
    ['away', send('ferry', ['guard'])],
  ])('refuses with “%s”', (refusal, command) => {
    const staff = [
      worker('manager'),
      worker('chef', null, { health: 10 }),
      worker('guard', null, { away: true }),
    ];
    expect(refusalOf(innWith({ staff }), command)).toBe(refusal);
  });
});

describe('trade', () => {
  test('furs are dear in winter and paper in spring, and each inn has prices of its own', () => {
    const mean = (goods, season) =>
      sum(range(90).map((day) => goingRate({ seed: 1 }, goods, 90 * season + day)));
    expect(mean('furs', 3)).toBeGreaterThan(1.2 * mean('furs', 1));
    expect(mean('paper', 0)).toBeGreaterThan(1.2 * mean('paper', 2));
    expect(goingRate({ seed: 1 }, 'silk', 50)).not.toBe(goingRate({ seed: 2 }, 'silk', 50));
  });

  test('buying pushes the price up, and the store has its limit', () => {
    const inn = act(innWith(), ...deal('buyGoods', 'paper', 10));
    expect(buyingPrice(inn, 'paper')).toBeGreaterThan(buyingPrice(innWith(), 'paper'));
    expect([
      refusalOf({ ...inn, gold: 1e4 }, deal('buyGoods', 'silk')[0]),
      refusalOf(inn, deal('sellGoods', 'silk')[0]),
    ]).toEqual(['storeFull', 'noneLeft']);
  });

  test('no run of buying and selling back in a day makes money, even with the smallest cut', () => {
    fc.assert(
      fc.property(
        fc.nat(),
        fc.nat(1440),
        fc.constantFrom(...GOODS_IDS),
        fc.array(fc.boolean(), { maxLength: 40 }),
        (seed, day, goods, buys) => {
          const inn = draftOf(
            innWith({
              seed,
              minute: at(9, day),
              gold: 1e6,
              levels: { storage: 3 },
              techs: [...TECH_IDS],
              plaques: ['trader'],
            }),
          );
          for (const buy of [true, ...buys]) apply(inn, { type: buy ? 'buyGoods' : 'sellGoods', goods });
          while (apply(inn, { type: 'sellGoods', goods }));
          expect(booked(inn, 'goods') + booked(inn, 'sales')).toBeLessThan(0);
        },
      ),
      { numRuns: 50 },
    );
  });
});
