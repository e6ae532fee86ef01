import { Workshop } from '../engine/crew.ts';

export class NodeWorkshop extends Workshop {}
