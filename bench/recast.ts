import { Crowd, init } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { median, timed } from './measure';

const AGENTS = 4000;
const FIELD = 256;
const STEPS_A_SECOND = 10;
const SEPARATION_ONLY = 4;

/** Milliseconds for each simulated second of 4,000 agents who only walk across an open field. */
export async function recastCrowdMs(): Promise<number> {
  await init();
  const corners = [0, 0, 0, FIELD, 0, 0, FIELD, 0, FIELD, 0, 0, FIELD];
  const { navMesh } = generateSoloNavMesh(corners, [0, 2, 1, 0, 3, 2], { cs: 0.5, ch: 0.2 });
  const crowd = new Crowd(navMesh!, { maxAgents: AGENTS, maxAgentRadius: 0.5 });
  const settings = {
    radius: 0.4,
    height: 1,
    maxSpeed: 2,
    collisionQueryRange: 2,
    separationWeight: 1,
    updateFlags: SEPARATION_ONLY,
  };
  for (let agent = 0; agent < AGENTS; agent++) {
    const start = { x: 35 + (agent % 100) * 1.2, y: 0, z: 11 + Math.floor(agent / 100) * 1.2 };
    crowd.addAgent(start, settings).requestMoveTarget({ ...start, z: start.z + 190 });
  }
  const walkOneSecond = (): void => {
    for (let step = 0; step < STEPS_A_SECOND; step++) crowd.update(1 / STEPS_A_SECOND);
  };
  const seconds = Array.from({ length: 30 }, () => timed(walkOneSecond).time);
  const walked = crowd.getAgents().filter((agent) => agent.position().z > 62).length;
  if (walked < AGENTS * 0.9) throw new Error(`Only ${walked} of the peer's agents walked.`);
  crowd.destroy();
  return median(seconds);
}
