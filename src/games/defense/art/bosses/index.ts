export { drawings } from './sprites';
