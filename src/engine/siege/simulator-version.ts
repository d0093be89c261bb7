/**
 * Stamps each live battle, which no other version resumes. Raise it whenever the same scenario,
 * data and inputs would leave other bytes in the state: for a new layout as for a new rule.
 */
export const SIMULATOR_VERSION: number = 4;
