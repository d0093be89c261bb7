import { expose, transfer } from 'comlink';
import { paintGround } from './ground-picture';

expose((...request: Parameters<typeof paintGround>) => {
  const picture = paintGround(...request);
  return transfer(picture, [picture]);
});
