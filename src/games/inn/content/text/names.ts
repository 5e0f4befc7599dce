import type { Phrase } from '../../../../kernel/text';
import type { Course, QUALITIES } from '../dishes';
import type { RoomId } from '../floorPlan';
import type * as ids from '../ids';
import { phrase } from '../phrase';
import type { PERIODS, Season, TRAFFIC } from '../time';

export const ROOM_NAMES: Record<RoomId | 'outside', Phrase> = {
  outside: phrase('Outside', '門外'),
  lobby: phrase('Lobby', '大廳'),
  kitchen: phrase('Kitchen', '廚房'),
  storage: phrase('Store', '儲藏室'),
  rooms: phrase('Rooms', '客房'),
  yard: phrase('Yard', '庭院'),
};

export const SEASON_NAMES: Record<Season, Phrase> = {
  spring: phrase('Spring', '春'),
  summer: phrase('Summer', '夏'),
  autumn: phrase('Autumn', '秋'),
  winter: phrase('Winter', '冬'),
};

export const WEATHER_NAMES: Record<ids.Weather, Phrase> = {
  sunny: phrase('Clear', '晴'),
  cloudy: phrase('Cloudy', '陰'),
  rain: phrase('Rain', '雨'),
  snow: phrase('Snow', '雪'),
};

const ANIMALS = 'Rat Ox Tiger Rabbit Dragon Snake Horse Goat Monkey Rooster Dog Pig'.split(' ');
export const DOUBLE_HOURS = ANIMALS.map((animal, index) =>
  phrase(`${animal} hour`, `${'子丑寅卯辰巳午未申酉戌亥'.charAt(index)}時`),
);
export const QUARTERS = ['', '一刻', '二刻', '三刻', '四刻', '五刻', '六刻', '七刻'].map((zh) =>
  phrase('', zh),
);

export const PERIOD_NAMES: Record<(typeof PERIODS)[number]['id'], Phrase> = {
  smallHours: phrase('Small hours', '凌晨'),
  dawn: phrase('Dawn', '清晨'),
  morning: phrase('Morning', '上午'),
  noon: phrase('Noon', '中午'),
  afternoon: phrase('Afternoon', '下午'),
  dusk: phrase('Dusk', '傍晚'),
  evening: phrase('Evening', '夜晚'),
  night: phrase('Night', '深夜'),
};

export const TRAFFIC_NAMES: Record<keyof typeof TRAFFIC, Phrase> = {
  none: phrase('nobody about', '沒有客人'),
  sparse: phrase('quiet', '客人稀少'),
  medium: phrase('steady', '客人不少'),
  peak: phrase('the rush', '尖峰時段'),
};

export const ATTRIBUTE_NAMES: Record<ids.Attribute, Phrase> = {
  physique: phrase('Physique', '體質'),
  strength: phrase('Strength', '武力'),
  intelligence: phrase('Wits', '智慧'),
  charisma: phrase('Charm', '口才'),
  dexterity: phrase('Dexterity', '靈巧'),
};

export const SKILL_NAMES: Record<ids.SkillId, Phrase> = {
  cooking: phrase('Cooking', '烹飪'),
  service: phrase('Service', '服務'),
  management: phrase('Managing', '管理'),
  combat: phrase('Combat', '武藝'),
  performance: phrase('Performing', '才藝'),
  medicine: phrase('Medicine', '醫藥'),
  haggling: phrase('Haggling', '議價'),
  handiwork: phrase('Handiwork', '手藝'),
};

export const STATE_NAMES: Record<(typeof ids.STATES)[number], Phrase> = {
  idle: phrase('Idle', '閒置'),
  walking: phrase('Walking', '移動中'),
  working: phrase('Working', '工作中'),
  resting: phrase('Resting', '休息中'),
  sleeping: phrase('Asleep', '睡眠中'),
  mission: phrase('Away', '任務中'),
  event: phrase('Occupied', '事件中'),
};

export const STATION_NAMES: Record<ids.StationId, Phrase> = {
  lobby: phrase('Serving', '接待'),
  management: phrase('Counter', '櫃台'),
  stove: phrase('Stove', '爐灶'),
  prep: phrase('Prep', '備菜'),
  security: phrase('Guarding', '巡邏'),
  stage: phrase('Stage', '獻藝'),
  buying: phrase('Buying', '採購'),
  cleaning: phrase('Cleaning', '清潔'),
  repairs: phrase('Repairs', '修繕'),
  garden: phrase('Garden', '菜園'),
  training: phrase('Training', '練功'),
};

export const COURSE_NAMES: Record<Course, Phrase> = {
  staple: phrase('Staple', '主食'),
  soup: phrase('Soup', '湯羹'),
  vegetable: phrase('Vegetable', '素菜'),
  meat: phrase('Meat', '葷菜'),
  river: phrase('Seafood', '河鮮'),
  sweet: phrase('Sweet', '茶點'),
};

export const QUALITY_NAMES: Record<(typeof QUALITIES)[number]['id'], Phrase> = {
  failed: phrase('Failed', '失敗'),
  plain: phrase('Plain', '普通'),
  good: phrase('Good', '優良'),
  fine: phrase('Fine', '精品'),
  masterpiece: phrase('Superb', '極品'),
};

export const GRADE_NAMES = [phrase('Common', '普通'), phrase('Good', '優良'), phrase('Premium', '精品')];

export const FACILITY_NAMES: Record<ids.FacilityId, Phrase> = {
  lobby: ROOM_NAMES.lobby,
  kitchen: ROOM_NAMES.kitchen,
  storage: ROOM_NAMES.storage,
  cellar: phrase('Ice cellar', '冰窖'),
  roomA: phrase('Room A', '客房甲'),
  roomB: phrase('Room B', '客房乙'),
  yard: ROOM_NAMES.yard,
};

export const ACCOUNT_NAMES: Record<ids.Account, Phrase> = {
  dishes: phrase('Meals', '料理'),
  lodging: phrase('Lodging', '住宿'),
  tips: phrase('Tips', '小費'),
  service: phrase('Staff bonus', '崗位加成'),
  special: phrase('Banquets, VIPs', '宴席與貴客'),
  sales: phrase('Goods sold', '販賣'),
  missions: phrase('Missions', '任務'),
  rewards: phrase('Rewards', '獎賞'),
  food: phrase('Food', '食材'),
  goods: phrase('Goods bought', '進貨'),
  wages: phrase('Wages', '薪資'),
  upkeep: phrase('Upkeep', '維護'),
  sundries: phrase('Sundries', '雜支'),
  building: phrase('Building', '擴建'),
  hiring: phrase('Hiring', '聘僱'),
  research: phrase('Research', '研發'),
  equipment: phrase('Equipment', '裝備'),
};
