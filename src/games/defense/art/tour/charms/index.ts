export { drawings } from './pictures';
