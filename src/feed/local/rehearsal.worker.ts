import { expose } from 'comlink';
import { RehearsalHost } from './rehearsal-host';

expose(RehearsalHost);
