export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
