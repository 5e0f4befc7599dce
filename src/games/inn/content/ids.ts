// Apart from their tables, because every page checks the save against these, and only the inn needs the rest.
import { FURNISHING_IDS, GREAT_WORK_IDS } from './craftIds';

export const EMPLOYEE_IDS = [
  'manager',
  'chef',
  'waiter',
  'guard',
  'runner',
  'herbalist',
  'storyteller',
  'musician',
  'accountant',
  'doorboy',
] as const;
export type EmployeeId = (typeof EMPLOYEE_IDS)[number];
export const WORKER_IDS = ['player', ...EMPLOYEE_IDS] as const;
export type WorkerId = (typeof WORKER_IDS)[number];

export const ATTRIBUTES = ['physique', 'strength', 'intelligence', 'charisma', 'dexterity'] as const;
export type Attribute = (typeof ATTRIBUTES)[number];
export const SKILLS = [
  'cooking',
  'service',
  'management',
  'combat',
  'performance',
  'medicine',
  'haggling',
  'handiwork',
] as const;
export type SkillId = (typeof SKILLS)[number];
export const STATES = ['idle', 'walking', 'working', 'resting', 'sleeping', 'mission', 'event'] as const;
export const STATION_IDS = [
  'lobby',
  'management',
  'stove',
  'prep',
  'security',
  'stage',
  'buying',
  'cleaning',
  'repairs',
  'garden',
  'training',
] as const;
export type StationId = (typeof STATION_IDS)[number];
export const JOBS = ['seat', 'order', 'cook', 'fetch', 'serve', 'market', 'bath', 'welcome'] as const;
export type JobKind = (typeof JOBS)[number];

export const GEAR_SLOTS = ['weapon', 'armor', 'accessory'] as const;
export type GearSlot = (typeof GEAR_SLOTS)[number];
export const GEAR_IDS = [
  'staff',
  'cleaver',
  'sabre',
  'sword',
  'apron',
  'paddedCoat',
  'leatherVest',
  'scaleArmour',
  'strawSandals',
  'abacus',
  'foldingFan',
  'jadeCharm',
] as const;
export type GearId = (typeof GEAR_IDS)[number];

export const FOOD_IDS = [
  'rice',
  'flour',
  'pork',
  'mutton',
  'chicken',
  'fish',
  'crab',
  'greens',
  'bamboo',
  'mushroom',
  'fruit',
  'egg',
  'tofu',
  'sprouts',
  'herbs',
  'tea',
  'salt',
  'soy',
  'vinegar',
  'sugar',
] as const;
export type FoodId = (typeof FOOD_IDS)[number];
export const CROP_IDS = ['greens', 'bamboo', 'mushroom', 'fruit', 'herbs', 'tea'] as const;
export type CropId = (typeof CROP_IDS)[number];
export const DISH_IDS = [
  'congee',
  'flatbread',
  'greensSoup',
  'whiskedTea',
  'sproutSalad',
  'noodles',
  'wonton',
  'dongpoTofu',
  'roastShoots',
  'osmanthusCake',
  'scholarBun',
  'icedBalls',
  'braisedPork',
  'fishSoup',
  'threeCrisps',
  'goldenChicken',
  'herbPorridge',
  'plumNoodles',
  'roastLamb',
  'hotpot',
  'lotusFish',
  'quickCrab',
  'orangeCrab',
  'lambRolls',
] as const;
export type DishId = (typeof DISH_IDS)[number];

export const GUEST_KINDS = [
  'farmer',
  'porter',
  'monk',
  'scholar',
  'swordsman',
  'lady',
  'merchant',
  'official',
  'vip',
] as const;
export type GuestKind = (typeof GUEST_KINDS)[number];
export const GUEST_PHASES = [
  'queuing',
  'choosing',
  'waiting',
  'ready',
  'eating',
  'paying',
  'lodging',
  'leaving',
] as const;

export const FACILITY_IDS = ['lobby', 'kitchen', 'storage', 'cellar', 'roomA', 'roomB', 'yard'] as const;
export type FacilityId = (typeof FACILITY_IDS)[number];
export const TOP_LEVEL: Readonly<Record<FacilityId, number>> = {
  lobby: 3,
  kitchen: 3,
  storage: 3,
  cellar: 1,
  roomA: 3,
  roomB: 3,
  yard: 2,
};

export const WEATHERS = ['sunny', 'cloudy', 'rain', 'snow'] as const;
export type Weather = (typeof WEATHERS)[number];
export const SPEEDS = [0, 1, 5, 20, 60] as const;
export type Speed = (typeof SPEEDS)[number];

export const INCOMES = [
  'dishes',
  'lodging',
  'tips',
  'service',
  'special',
  'sales',
  'missions',
  'rewards',
] as const;
export const RUNNING_COSTS = ['food', 'goods', 'wages', 'upkeep', 'sundries'] as const;
export const INVESTMENTS = ['building', 'hiring', 'research', 'equipment'] as const;
export const ACCOUNTS = [...INCOMES, ...RUNNING_COSTS, ...INVESTMENTS] as const;
export type Account = (typeof ACCOUNTS)[number];

export const TALLIES = [
  'served',
  'lost',
  'fiveStars',
  'masterpieces',
  'lodgers',
  'banquets',
  'vips',
  'rushed',
  'menuChanges',
  'hired',
  'built',
  'researched',
  'harvests',
  'spoiled',
  'days',
  'months',
  'talks',
  'gifts',
  'requests',
  'stories',
  'festivals',
  'endings',
  'courses',
  'battles',
  'missions',
  'trades',
] as const;
export type Tally = (typeof TALLIES)[number];

export const MAX_NAME_LENGTH = 12;

export const AXES = ['righteous', 'benevolent', 'cautious', 'frugal', 'humble'] as const;
export type Axis = (typeof AXES)[number];
export const GIFT_IDS = [
  'pastry',
  'wine',
  'fineTea',
  'hairpin',
  'bracelet',
  'pendant',
  'poems',
  'medicalBook',
  'warBook',
  'antiqueVase',
  'rareSpice',
  'cheapTrinket',
] as const;
export type GiftId = (typeof GIFT_IDS)[number];
export const SUPPLY_IDS = ['salve', 'elixir', 'smokeBomb'] as const;
export type SupplyId = (typeof SUPPLY_IDS)[number];
export const ITEM_IDS = [...GIFT_IDS, ...SUPPLY_IDS, 'token', 'letter', 'oldLedger'] as const;
export type ItemId = (typeof ITEM_IDS)[number];
export const GOODS_IDS = ['silk', 'porcelain', 'teaBrick', 'paper', 'incense', 'furs'] as const;
export type GoodsId = (typeof GOODS_IDS)[number];
export const PLACE_IDS = [
  'westLake',
  'dragonWell',
  'ferry',
  'lingyin',
  'fuyang',
  'shaoxing',
  'oldGranary',
  'suzhou',
  'mingzhou',
  'tianmu',
] as const;
export type PlaceId = (typeof PLACE_IDS)[number];
export const FOE_IDS = [
  'thug',
  'bandit',
  'archer',
  'chief',
  'pirate',
  'assassin',
  'soldier',
  'master',
  'wolf',
  'boar',
  'tiger',
] as const;
export type FoeId = (typeof FOE_IDS)[number];
export const BOONS = ['traffic', 'foodPrice', 'dishPrice', 'lodging'] as const;
export type BoonKind = (typeof BOONS)[number];
export const BACKGROUNDS = [
  'lobby',
  'kitchen',
  'storage',
  'rooms',
  'yard',
  'road',
  'forest',
  'river',
  'mountain',
  'town',
  'temple',
] as const;
export type Background = (typeof BACKGROUNDS)[number];
export const TECH_IDS = [
  'bellows',
  'ironWok',
  'steamer',
  'pickling',
  'spiceRack',
  'banquetKitchen',
  'signboard',
  'teaService',
  'cushions',
  'playbill',
  'privateBooth',
  'goldPlaque',
  'quilts',
  'brazier',
  'awning',
  'compost',
  'bathhouse',
  'greenhouse',
  'bookkeeping',
  'cart',
  'pigeons',
  'waterwheel',
  'armoury',
  'paperMoney',
  ...FURNISHING_IDS,
  ...GREAT_WORK_IDS,
] as const;
export type TechId = (typeof TECH_IDS)[number];
export const MASTER_IDS = ['oldHan', 'abbot', 'mrsSong', 'teaMistress', 'broker', 'physician'] as const;
export type MasterId = (typeof MASTER_IDS)[number];
export const PREPARATION_IDS = [
  'blossomTables',
  'umbrellas',
  'iceDrinks',
  'bambooMats',
  'newWine',
  'tideRooms',
  'warmStove',
  'winterStores',
] as const;
export type PreparationId = (typeof PREPARATION_IDS)[number];
