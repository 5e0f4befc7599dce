export * from './drawing';
export * from './Figure';
export * from './Lettering';
export * from './palette';
export * from './paths';
