export default "modern";
export const year = 2015;
