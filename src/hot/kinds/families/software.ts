export { isStructured } from '../heat/cards/software';
