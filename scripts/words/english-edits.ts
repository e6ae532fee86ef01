/**
 * Rackful's own changes to the newer English words. Both lists are model-labelled, and neither is taken from a
 * tournament list. `stem/a,b` is the stem with each ending, and an ending may be empty.
 */

/** Everyday words, and forms of them, that the sources lack. */
export const ADDITIONS = {
  talk: `
    ack adorbs adorkable adult/ed,ing afterschool ahh amazeballs asshat/,s aww awww babymoon/,s backronym/,s
    badassery bae/,s bajillion/,s beatdown/,s bestie/,s bikeable bingeable bitey blech bleh blinged bookend/ed,ing
    booklist/,s boop/,s,ed,ing booyah boujee boujie brainrot bridezilla/,s bromance/,s bromantic bruh buildout/,s
    callout/,s carveout/,s catfish/ed,ing catfisher/,s cheugy chillax/,es,ed,ing chonk/,s,y clapback/,s clickbaity
    clusterfuck/,s cosplay/s,ed,ing couchsurf/,s,ed,ing cowork/,s,ed,ing craptastic cring/ey,ier,iest cringy
    crowdsurf/,s,ed,ing customi/zable,sable dawg/,s daycation/,s daytrip/,s deadnam/e,es,ed,ing dealbreaker/,s
    dealmaker/,s delulu denialist/,s deplatform/,s,ed,ing deprioritiz/e,es,ed,ing derp/,s,y destress/,es,ed,ing
    dishwashing doggos dogs/it,its,at,itting,itter,itters doomscroll/,s,ed,ing douchebaggery douchey
    downcycl/e,es,ed,ing dumbass/,es edgelord/,s eggcorn/,s elven empath/,s ew eww eyeroll/,s faceplant/,s,ed,ing
    factcheck/,s,ed,ing failsafe/,s fam/,s fanboy/ed,ing fangirl/,s,ed,ing farfetched fav/,s financials finna
    fistbump/,s,ed,ing flashpoint/,s fleek floof/,s floofy friendzon/e,es,ed,ing fulltime furbab/y,ies
    futureproof/,s,ed,ing gah gamechanger/,s gamif/ies,ying gaslight/ed,ing gaslighter/,s gatekeep/,s gatekept
    geeking girlboss/,es glamp/,s,ed glamper/,s glowy groomzilla/,s grr guilting hack/y,ier,iest handsfree handsy
    hangr/y,ier,iest headcanon/,s hehe hella hellscape/,s highkey hmmm humblebrag/,s,ged,ging incel/,s inspo
    jank/y,ier,iest judg/y,ier,iest judgey jumpstart/,s,ed,ing kajillion kapow kerching kickass lagg/y,ier,iest
    lifecycle/,s longshot/,s lookbook/,s lotsa lotta lovebomb/,s,ed,ing lowkey lulz manchild mann/y,ies
    mansplain/,s,ed,ing mansplainer/,s manspread/,s,ing manspreader/,s matchy midmorning millennials minimalistic
    minimoon/,s misgender/,s,ed,ing mmm momager/,s multitasker/,s neckbeard/,s negging nerd/ed,ing nerf/,s,ed,ing
    newb/,s normie/,s nothingburger/,s obvi obvs offboard/,s,ed,ing ok onboard/s,ed,ing oopsie/,s
    operationaliz/e,es,ed,ing ouchie overperform/,s,ed,ing overschedul/e,es,ed,ing oversharer/,s overthinker/,s
    pets/it,its,at,itting,itter,itters photobomb/,s,ed,ing pissie/r,st preggo prepper/,s prolly pupper/,s pushbacks
    pwn/,s rando/,s rant/y,ier,iest ratioed relatability respawn/,s,ed,ing rideshar/e,es,ed,ing rizz roadmap/,s
    roadtrip/,s roleplay/,s,ed,ing rulebook/,s sandbox/ed,ing scamm/y,ier,iest schmutz schooler/,s setlist/,s
    shapeshift/,s,ed,ing shero/,s shitpost/,s,ed,ing shitshow/,s shitstorm/,s shockwave/,s shoutout/,s simp/ed,ing
    sitch situationship/,s skeev/y,ier,iest skeez/y,ier,iest skillset/,s smol snackable snacky snark/ed,ing
    snoozefest/,s speedrun/,s,ning spitball/ed,ing spoilery squee/,s,d,ing stabb/y,ier,iest stalkerish
    stan/,s,ned,ning stepkid/,s stepmum/,s strawm/an,en streamable swaggy swipeable swole tas/e,es,ed,ing
    taskforce/,s thicc thrift/ed,ing throuple/,s timeslot/,s timespan/,s timewaster/,s timezones tracklist/,s
    tradwi/fe,ves trainwreck/,s turnt unarchiv/e,es,ed,ing uncategorized unencrypted unhide/,s unintuitive
    unmatch/,es,ing unmut/e,es,ed,ing unpublish/,es,ing unschool/,s,ing unsee/,s unskippable unstaffed unvaxxed
    upcycl/e,es,ed,ing vacay/,s vib/ed,ing wakeup/,s walkability wazzup welp whassup whatcha whatevs whoo
    wingwom/an,en wirelessly wishlist/,s woah wokeism wokeness wokery wordie/,s wordsmith/ed,ing workcation/,s
    writeup/,s yas yass yeehaw yeet/,s,ed,ing yoink/,s,ed,ing yowza/,h zhuzh/,es,ed,ing zoomer/,s zoomies`,
  technology: `
    addon/,s agentic allowlist/,s altcoin/,s autocomplet/e,es,ed,ing autocorrect/,s,ed,ing autofill/,s,ed,ing
    autoplay/,s,ed,ing autoresponder/,s autotun/ed,ing backend/,s backlink/,s biohack/,s,ed,ing bitrate/,s
    blocklist/,s blogpost/,s bodycam/,s bold/ed,ing bugfix/,es captcha/,s changelog/,s checkboxes clickjacking
    clickthrough/,s codebase/,s crossplay cryptojacking cryptomining cyberattack/,s cyberbull/ied,ying
    cyberstalk/,s,ed,ing cyberstalker/,s cyberthreat/,s cyberwarfare cyberweapon/,s dashcam/,s datacenter/,s
    datacentre/,s datapoint/,s deathmatch/,es debuff/,s,ed,ing decompil/e,es,ed,ing defriend/,s,ed,ing downloader/,s
    downvot/e,es,ed,ing dox/,es,ed,ing doxx/,es,ed,ing draggable dropdown/,s dropship/,s,ped,ping dumbphone/,s
    ebike/,s edtech embeddable ereader/,s esport/,s failover/,s favorit/ed,ing favourit/ed,ing filesystem/,s
    fintech/,s freemium/,s frontend/,s gameboard/,s gamepad/,s gamertag/,s geofence/,s geofencing
    geolocat/e,es,ed,ing geolocation/,s gifs grief/ed,ing hackathon/,s hacktivism hardcod/e,es,ed,ing heatmap/,s
    hitbox/,es homescreen/,s hostname/,s hotfix/,es hotlink/ed,ing hyperdrive/,s hyperlocal hyperloop/,s
    inbox/ed,ing infobox/,es infographic/,s jailbr/eaking,oke,oken jetpack/,s keychain/,s keyfob/,s keypress/,es
    lightbox/,es lightsaber/,s listicle/,s liveblog/,s,ged,ging livestream/,s,ed,ing livestreamer/,s
    livetweet/,s,ed,ing loadout/,s lockscreen/,s logfile/,s lootbox/,es mem/ed,ing,eing memecoin/,s
    microcontroller/,s microtransaction/,s minigame/,s multiplatform multitouch namespace/,s nano newsfeed/,s
    omnichannel passcode/,s passwordless paywall/ed,ing phablet/,s photobomber/,s pingback/,s pixelates
    platformer/,s playthrough/,s powerbank/,s powerline/,s powerup/,s quadcopter/,s ragequit/,s,ting
    reblog/,s,ged,ging rescan/,s,ned,ning reshar/e,es,ed,ing resync/,s,ed,ing reupload/,s,ed,ing rewatchable
    rickroll/,s,ed,ing robotaxi/,s roguelike/,s satnav/,s scareware screencap/,s screencast/,s screengrab/,s
    screenshar/e,es,ed,ing screenshott/ed,ing screentime scrollbar/,s serverless sexted shadowban/,s,ned,ning
    sideload/,s,ed,ing sidequest/,s signup/,s smartcard/,s smishing speedrunner/,s stablecoin/,s stalkerware
    subfolder/,s subreddit/,s subtweet/,s,ed,ing supermoon/,s superyacht/,s teletherapy textbox/,es textspeak
    timelapse/,s tokeniz/e,es,ed,ing tooltip/,s trackback/,s tweep/,s tweetable tweetstorm/,s unfollow/,s,ed,ing
    unhackable unliking unpair/,s,ing unsend/,s,ing untag/,s,ging uploader/,s upvot/e,es,ed,ing upvoter/,s
    userbase/,s validator/,s vaper/,s videocall/,s videoconferenced videogame/,s virality vlogged walkthrough/,s
    webcomic/,s webhook/,s weblink/,s webshop/,s webspace webstore/,s webtoon/,s whitespace wifi zoomable`,
  food: `
    affogato/,s airfryer/,s amaro/,s americano/,s aperitivo/,s appletini/,s aquafaba arancini asada ashwagandha
    banchan banh bao/,s bibimbap/,s birria/,s blondie/,s brekkie bulgogi/,s burrata/,s caffeinate/,s caipirinha/,s
    cakepop/,s caprese/,s carnitas cavatelli chaat/,s chamoy chilaquiles chimichurri/,s cortado/,s cotija/,s
    crema/,s cruffin/,s delicata dosa/,s dragonfruit/,s elote/,s farro/,s fattoush foodbank/,s freekeh froyo/,s fufu
    furikake giardiniera gochugaru gochujang/,s guac/,s guanciale horchata/,s idli/,s izakaya/,s jalfrezis japchae
    jollof kabocha/,s karaage katsu/,s kegerator/,s kimbap kolache/,s kombucha/,s labneh/,s limoncello/,s lumpia/,s
    maca macaron/,s makhani manchego/,s matcha/,s michelada/,s microgreen mochi/,s momo/,s moringa mukbang/,s nduja
    nooch oatmilk/,s okonomiyaki omakase onigiri/,s paloma/,s pandan parm/,s pepita/,s pescatarian/,s pescetarian/,s
    pico pierogis pluot/,s pupusa/,s queso/,s rendang rotini sammich/,es sammie shakshuka/,s shawarma/,s shishito/,s
    slushie soju/,s speculoos spiraliz/e,es,ed,ing spiralizer/,s stevias stracciatella sugarfree superfruit/,s
    takoyaki taquito/,s temaki teppanyaki/,s togarashi tonkatsu/,s toum tteokbokki ube/,s unagi yakisoba/,s
    zaatar/,s zoodle/,s`,
  culture: `
    activewear afrobeat/,s amigurumi aquaponics athleisure autofiction babywearing bachata/,s balayage ballboy/,s
    beatboxed bikepacking bikeshare/,s biochar biodiverse biohacker/,s bioplastic/,s biosecurity blobfish/,es
    boardgame/,s bodycon bodyweight booklover/,s boyband/,s bracketology bralette/,s breathwork burkini/,s
    campervan/,s carpark/,s cashflow/,s chemtrail/,s chibi/,s chupacabra/,s clicktivism cornhole cosplayer/,s
    cottagecore couchsurfer/,s crewmember/,s cupholder/,s denialism derecho/,s dermaplaning docuseries earhole/,s
    ecoanxiety ecovillage/,s eyepatch/,es fanart/,s fanfiction/,s fauxhawk/,s firepit/,s flashmob/,s fracker/,s
    freerunning furball/,s gameday/,s glovebox/,es goalscoring goldendoodle/,s greenscreen/,s,ed,ing haircare
    hijabi/,s hitmaker/,s homebuilder/,s houseshare/,s hygge hyperpop infodemic/,s isekai jeggings jorts kaiju/,s
    kawaii kettlebell/,s kiteboard/ed,ing kiteboarder/,s kitesurf/,s,ed kitesurfer/,s larp/,s,ed,ing,er,ers
    lipgloss/,es longboard/ed,ing manbun/,s mancave/,s manhwa manscap/e,es,ed,ing mecha/,s megadrought/,s
    megafire/,s metalcore microbead/,s microbladed microblading microgrid/,s microneedling microplastic mixtape/,s
    mompreneur/,s moshpit/,s mumblecore normcore notetaker/,s notetaking onesie/,s otakus overtourism
    paddleboard/ed,ing paddleboarder/,s padel/,s parkour/ed,ing pedi/,s permacrisis photobook/,s photobooth/,s
    pickleball/,s pickleballer/,s pilates playset/,s policymaking pornstar/,s pregam/ed,ing promposal/,s
    pufferfish/,es quinceanera/,s racecar/,s rashguard/,s rewatch/,es,ed,ing rewild/,s,ed romantasy scrapbooker/,s
    seagrass/,es senpai/,s shacket/,s shapeshifter/,s shojo shonen showrunner/,s shrinkflation slackline/,s
    slacklining slopestyle sneakerhead/,s solopreneur/,s sportswashing sudoku/,s supercell/,s superstorm/,s
    supervillain/,s synthwave threequel/,s thundersnow vaporwave vinyasa waifu/,s walkoff/,s wargame/,s whataboutism
    windfarm/,s xeriscaping ziplin/e,es,ed,ing`,
  health: `
    agender allyship antivax antivaxer/,s antivaxxer/,s aphantasia aromantic/,s asexuals bigender biosimilar/,s
    biphobia botox/,es,ed,ing budtender/,s cannabidiol cisgendered cishet comorbidities covid decolonial
    demisexual/,s dysmorphia dysregulat/ed,ion enb/y,ies fallopian fatphobia fatphobic genderfluid genderqueer
    germaphobe/,s germophobe/,s heteronormative heteronormativity hyperfocus/,es,ed,ing indica kratom maskless
    microbiome/,s microdos/e,es,ed,ing misogynoir misophonia monkeypox mpox neopronoun/,s neurodivergence
    neurodivergent neurodiverse neurodiversity neuroimaging neuroplasticity neurotypical/,s nomophobia polycule/,s
    sativa stimm/ed,ing transfeminine transmasculine transphobe/,s trypophobia vax/,es,ed,ing vaxx/,es,ed,ing
    vaxxer/,s`,
  formsOfTheSourcesWords: `
    booleans builtins bullseyes buttercreams conmen datatypes interoperat/ed,ing linefeeds lovechildren
    namedrop/,s,ped phishes runtimes sightread/s,ing srirachas standalones steampunks treelines`,
};

/** What the spelling dictionaries have in lower case, and a word game does not allow. */
export const EXCLUSIONS = {
  abbreviations: `
    abbr abbrev/,s ac acct adj adv advt amt approx arr asap assn assoc asst attn atty aux av avdp avg biol bu ca cal
    capt chem chge cir co colloq com conj cont contd corp corr cu dded dding dept diam dist doz dpi eccl ecol econ
    educ elem elev enc encl ency equiv esp etc excl exp ext fol foll freq ftp/ers,ing furn fut fwy geog geom govt hgwy
    hosp hwy ibid illus imper imperf inc/,s,ed,ing incl ind inf inst instr int interj intrans ioctl isl ital liq masc
    mdse meas min misc mtge mys natl neut obj opp org orig oz phys pkwy pref pres prev pron prov qty ques quot recd
    regex/,p,ps rel resp riv rte sci secy seq specif stdio subj supp suppl supt terr transl treas ttys uhf ult univ
    usu val viz wkly xor xref/,s xterm yd yr/,s`,
  names: `
    benedictine carborundum christology crayola/,s dixieland doberman/,s entryphone/,s hermitian muzak pekineses
    pekingese/,s smurf/,s technicolor tippex/,es,ed,ing womble/,s`,
  partsOfPhrases: `
    ceteris initio multi nauseam paribus quo situ versa`,
  jargon: `
    blammo bletch blivet/,s boga bogon bogosity cons/ed,es,ing cruft/s,ed deliminator delint/,ed,ing flamage flamings
    flippies foo lamers mkay notwork/,s peepbo rehi wabbits wadge/,s wireds zenned zorch`,
  doubtfulForms: `
    anons arrhythmical cancelous carcinogenics cavilings chequed ciaos coccis cossett/ed,ing costumire cudgelings
    cumming dateset duelings dystopi enamelings hospholipase mynahes nonactives nonoccurence novene oecus probosces
    pseudy revelings scotchs shuckses sonsofbitches superheros trabecule troubleshooted unabridgeds vigilantist
    violincello/,s whiskys whoreish`,
};
