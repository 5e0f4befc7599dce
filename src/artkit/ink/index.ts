export * from './drawing';
export * from './Figure';
export * from './Lettering';
export * from './Line';
export * from './palette';
export * from './paths';
export * from './Steam';
