export { startProjector } from './projector.ts';
export { startRelay } from './relay.ts';
