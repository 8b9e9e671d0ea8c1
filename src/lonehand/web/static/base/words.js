/** A number with its noun: "1 round", "2 rounds". @param {number} number @param {string} noun */
export const counted = (number, noun, plural = `${noun}s`) => `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
