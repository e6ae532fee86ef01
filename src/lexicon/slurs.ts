import { memoizeByTileSet, type TileSet } from '../rules/tile-set.ts';
import type { Tile } from '../rules/tiles.ts';
import { languageOf } from './language.ts';
import { hasWord, type Lexicon } from './lexicon.ts';
import { Speller } from './speller.ts';
import { WordBuffer } from './word-buffer.ts';

/**
 * Words whose main use is to demean people for their race, nation, religion, sex, sexuality or disability. They are
 * model-labelled, and are in ROT13 so that nobody meets them by accident. A word whose main sense is innocent is left out.
 * `stem/a,b` is the stem with each ending, and an ending may be empty: rules for inflections would catch innocent words.
 */
const SLUR_LISTS: Readonly<Partial<Record<string, string>>> = {
  english: `nob/,f noob/,f ovag/,f oynpxnzbbe/,f obpur/,f obtgebggre/,f obuhax/,f obbat/,f,n,nf obfpur/,f ohpxen/,f
    ohyyqlxr/,f,e,ef ohyyqnttre/,f ohzobl/,f puvanzna puvanzra puvax/vr,vrf,l pubyb/,f pbbyvr/,f pbbyl
    pbba/,f pbbanff/,rf pbbaurnq/,f phag/,f,vfu,l qntb/,f,rf qnex/rl,rlf,vr,vrf,l qlxr/l qvxrl
    snt/,f,tl,tvre,tvrfg,trel,trevrf snttbg/,f,l,el,evrf,vre,vrfg sntbgl tnzzng/,f tvamb/,f,rf
    tbyyvjbt/,f,t,tf tbyyljbt/,f tbbx/,f tbl/,f,vz,vfu,vfpu,vfur ternfronyy/,f tevatb/,f tevatn/,f
    tlc/,f,crq,cvat,cre,cref,cb,cbf,cvr,cvrf,fgre,fgref tvccb/,f,rf unysoerrq/,f unbyr/,f uror/,f urro/,f
    ubzb/,f ubax/rl,rlf,vr,vrf,l ubev/,f ubggragbg/,f uhax/rl,rlf,vr,vrf ulzvr/,f vawha/,f wnc/,f
    wrj/,f,rq,vat wrjobl/,f wvtnobb/,f xnssve/,f xnsve/,f xnanxn/,f xvxr/,f xenhg/,f ynqlobl/,f yrfob/,f
    yrm/,rf,m,mrf,mn,mnf,mvr,mvrf,ml yrfrf yhoen/,f zvpx/,f zbssvr/,f zbat/,f zbatby/,f,bvq,bvqf,vfz,vfzf
    zhyngg/b,bf,brf,n,nf,erff,erffrf zhag/h,hf anap/r,rf,l,vrf,vsvrq arterff/,rf
    arteb/,rf,vq,vqf,vqny,urnq,urnqf,vfz,vfzf,cuvy,cuvyf,cuvyr,cuvyrf avt/tn,tnf,tnu,tnuf,tnm,yrg,yrgf
    avttre/,f,rq,vat,vfu,l,qbz,qbzf,urnq,urnqf,vfz,vfzf,yvat,yvatf avten/,f avgpuvr/,f bpgnebba/,f
    bpgbebba/,f bsnl/,f cnxv/,f cnyrsnpr/,f cncvfg/,f,vp,vpny,el,evrf cncvfu/,rf,re,ref crpxrejbbq/,f
    cvppnavaa/l,vrf cvpxnavaa/l,vrf cvpnavaa/l,vrf cvxrl/,f cvxvrf cbynpx/,f cbbs/gre,gref,gnu,gnuf
    cbbi/r,rf,l,vre,vrfg,rel,revrf cbhsgnu/,f cbhsgre/,f dhnqebba/,f dhnegrebba/,f dhvagebba/,f dhnfuvr/,f
    dhnfurr/,f enturnq/,f erqarpx/,f erqfxva/,f ergneq/,f,rq,ngr,ngrf fnzob/,f,rf fpuinegmr/,f,e,ef
    fuinegmr/,f fpujnegmr/,f furra/rl,rlf,vr,vrf furtrgm fuxbgmvz furznyr/,f fuvpxfn/,f
    fuvxf/n,nf,r,rf,ru,ruf fulybpx/,f,rq,vat fyhg/,f,gl,gvre,gvrfg,gvfu fcnfgvp/,f fcnm/,m,mrf,mrq,mvat,ml
    fcvp/,f,x,xf fcvx/,f fdhnerurnq/,f fdhnj/,f,zna,zra gnvt/,f gneq/,f gbjryurnq/,f genaa/l,vr,vrf
    jrgonpx/,f juvgrl/,f juvgvrf jvttn/,f jvttre/,f jbt/,f,tvfu jbbsgre/,f jbbsgnu/,f jbc/,f lvq/,f mnzob/,f`,
  spanish: `obyyren/,f ohwneen/,f ohwneeba/,rf,n,nf pnpuncren/,f senapuhg/r,rf,n,nf tnonpu/b,bf,n,nf
    tnpuhcva/,rf,n,nf tvgnanq/n,nf tvgnarne tevatnqn/,f whqvnq/n,nf wbgb/,f znpubeen/,f znevpn/,f
    znevpba/,rf,n,nf,nqn,nqnf,nmb,nmbf,revn,revnf,rne,rb,rbf znevznpu/b,bf,n,nf znevcbfba/,rf
    nznevpnq/b,bf,n,nf nznevpbanq/b,bf,n,nf zbatbyvp/b,bf,n,nf zbenpb/,f zbebzvreqn/,f artengn/,f artenqn/,f
    chgn/,f chgb/,f chgba/,rf fnenfn/,f fhoabezny/,rf fhqnpn/,f gbegvyyren/,f geniryb/,f`,
};

/** The slurs of a tile set's language. It is empty for a language that has no list. */
export const slursOf = memoizeByTileSet(buildSlurs);

/** Whether these tiles spell a slur. A blank counts as its letter. */
export function isSlur(tileSet: TileSet, tiles: readonly Tile[]): boolean {
  return hasWord(slursOf(tileSet), tiles);
}

/** The words of a list written as `stem/a,b`, which is the stem with each ending. An ending may be empty. */
export function expandEndings(list: string): string[] {
  return (list.match(/\S+/g) ?? []).flatMap((entry) => {
    const [stem, endings = ''] = entry.split('/');
    return endings.split(',').map((ending) => stem + ending);
  });
}

function buildSlurs(tileSet: TileSet): Lexicon {
  const speller = new Speller(tileSet);
  const words = new WordBuffer();
  for (const word of expandEndings(rot13(SLUR_LISTS[languageOf(tileSet)] ?? ''))) {
    const length = speller.spell(word);
    if (typeof length === 'number') words.add(speller.letters, length);
  }
  return words.toLexicon('slurs', tileSet);
}

function rot13(text: string): string {
  return text.replace(/[a-z]/g, (letter) => String.fromCharCode(97 + ((letter.charCodeAt(0) - 97 + 13) % 26)));
}
