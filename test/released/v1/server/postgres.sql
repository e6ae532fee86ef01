--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: alerts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.alerts (
    user_id text NOT NULL,
    game_id text NOT NULL,
    kind text NOT NULL,
    due_at bigint NOT NULL,
    attempts integer NOT NULL
);


--
-- Name: chat; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chat (
    game_id text NOT NULL,
    number integer NOT NULL,
    seat integer NOT NULL,
    text text NOT NULL,
    at bigint NOT NULL,
    key text
);


--
-- Name: games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.games (
    id text NOT NULL,
    setup_id text NOT NULL,
    version integer NOT NULL,
    status text NOT NULL,
    turn integer NOT NULL,
    host integer NOT NULL,
    invite text NOT NULL,
    seed text NOT NULL,
    rated integer NOT NULL,
    spectators integer NOT NULL,
    listed integer NOT NULL,
    rematch_of text,
    standing text NOT NULL,
    offers text NOT NULL,
    chats integer NOT NULL,
    deadline bigint,
    computer_at bigint,
    created_at bigint NOT NULL,
    updated_at bigint NOT NULL
);


--
-- Name: migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.migrations (
    version integer NOT NULL,
    applied_at bigint NOT NULL
);


--
-- Name: pairings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pairings (
    user_id text NOT NULL,
    code_hash text NOT NULL,
    expires_at bigint NOT NULL
);


--
-- Name: records; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.records (
    user_id text NOT NULL,
    opponent_id text NOT NULL,
    wins integer NOT NULL,
    losses integer NOT NULL,
    ties integer NOT NULL,
    last_played bigint NOT NULL
);


--
-- Name: seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seats (
    game_id text NOT NULL,
    seat integer NOT NULL,
    kind text NOT NULL,
    user_id text,
    level text,
    rated text,
    ended_at bigint
);


--
-- Name: sessions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.sessions (
    token_hash text NOT NULL,
    user_id text NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.settings (
    name text NOT NULL,
    value text NOT NULL
);


--
-- Name: setups; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.setups (
    id text NOT NULL,
    game text NOT NULL,
    lexicon_fingerprint text NOT NULL
);


--
-- Name: steps; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.steps (
    game_id text NOT NULL,
    number integer NOT NULL,
    step text NOT NULL
);


--
-- Name: subscriptions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.subscriptions (
    token_hash text NOT NULL,
    endpoint text NOT NULL,
    p256dh text NOT NULL,
    auth text NOT NULL,
    language text NOT NULL
);


--
-- Name: users; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.users (
    id text NOT NULL,
    name text NOT NULL,
    username text,
    username_key text,
    password_hash text,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    rated_games integer NOT NULL,
    rated_at bigint NOT NULL,
    created_at bigint NOT NULL
);


--
-- Data for Name: alerts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: chat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chat VALUES
	('kjyA3RborJm7', 1, 0, 'Bonne chance, <Bob> 🙂', 1798524557978, NULL);


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.games VALUES
	('zjUyPDjRHoJg', '8d1c8b8f14fcd72d873e12f7a2ca8b07', 2, 'cancelled', 0, 0, 'iwGnxzFNbRg2iZyc', '3d932bdb7152018a5316357925d5cd64e1969b41c79ec8d143ac44c8ccd9aa66', 0, 1, 0, NULL, '{"scores":[0,0],"mover":null,"result":null}', '{"takeback":null,"rematch":null}', 0, NULL, NULL, 1798524557686, 1798524557694),
	('nnqNBw98WVtK', '8d1c8b8f14fcd72d873e12f7a2ca8b07', 1, 'waiting', 0, 0, '7YoH0WIPw2jFtw4Y', '504ee28126eb281938d3bc6c445f963f1166cff9f569ffcd4afb52a8b3c8858c', 0, 1, 0, NULL, '{"scores":[0,0],"mover":null,"result":null}', '{"takeback":null,"rematch":null}', 0, NULL, NULL, 1798524557703, 1798524557703),
	('otfnh3aRXnIl', '8d1c8b8f14fcd72d873e12f7a2ca8b07', 28, 'over', 26, 0, 'Mkcmpdy9ifRTkBQS', '357fb4295bab887e82c7937be16a57540187e05067bf251d1eadba305a21a045', 1, 1, 0, NULL, '{"scores":[421,409],"mover":null,"result":{"reason":"out","winners":[0]}}', '{"takeback":null,"rematch":null}', 0, NULL, NULL, 1798524556173, 1798524556776),
	('S6NTVt8BRUp4', '8d1c8b8f14fcd72d873e12f7a2ca8b07', 1, 'waiting', 0, 1, 'lNFsIYMvzVeZHAmo', 'b2c734e7dbed19433d83ac9aac4522953b3c2b6061fe1a3bbea67cddfd51735d', 0, 1, 0, 'dzOjDnGMr9iJ', '{"scores":[0,0],"mover":null,"result":null}', '{"takeback":null,"rematch":null}', 0, NULL, NULL, 1798524556880, 1798524556880),
	('dzOjDnGMr9iJ', '8d1c8b8f14fcd72d873e12f7a2ca8b07', 5, 'over', 2, 0, '7tRbYruZrTjwrOh3', 'f31bc7dc0f7d0f8f0355738d17b30ca2b02e83cfa9c8996d48c54b17cb6d2513', 0, 1, 0, NULL, '{"scores":[42,0],"mover":null,"result":{"reason":"resigned","winners":[0]}}', '{"takeback":null,"rematch":{"game":"S6NTVt8BRUp4","seat":0}}', 0, NULL, NULL, 1798524556797, 1798524556883),
	('eockPnYYMBa6', '109b42c7b95aa2454faeb14e9dd996bb', 3, 'over', 1, 0, 'G5dyCT3ZtrFwEIDf', '236aa1062bffa1acda871f057efd74fdfba43b673eaf9eed85ce209d9ea67f22', 0, 1, 0, NULL, '{"scores":[0,0],"mover":null,"result":{"reason":"time","winners":[1]}}', '{"takeback":null,"rematch":null}', 0, NULL, NULL, 1798524556905, 1798524557430),
	('d2aJyrw01VZ3', '1ec00d21954c767bf95aa4f02f42bce9', 25, 'playing', 23, 0, 'nKq0uhKkAT2bdKbs', 'fed36578a99d9761f413876ef67b7253e4102edf52e94bbb9c627dcfb029ace0', 0, 1, 0, NULL, '{"scores":[385,530],"mover":1,"result":null}', '{"takeback":null,"rematch":null}', 0, NULL, NULL, 1798524558098, 1798524558517),
	('kjyA3RborJm7', '8d1c8b8f14fcd72d873e12f7a2ca8b07', 4, 'playing', 2, 0, 'dg9BFriMgy1Up7PQ', 'dc1e6ce6db288213ec2070b908cce5c8e26259b34d7e8d5da87e50d6c690d345', 0, 1, 0, NULL, '{"scores":[26,55],"mover":0,"result":null}', '{"takeback":null,"rematch":null}', 1, NULL, NULL, 1798524557712, 1798524557966),
	('REaDM6K7YTNx', '8d1c8b8f14fcd72d873e12f7a2ca8b07', 8, 'over', 6, 0, 'GbdDGcU6R0uu6prV', '2023988e01adcbb9e656e38312053090c86761df0e7eb992607e975cf89587ec', 0, 1, 0, NULL, '{"scores":[-8,-14],"mover":null,"result":{"reason":"scoreless","winners":[0]}}', '{"takeback":null,"rematch":null}', 0, NULL, NULL, 1798524557569, 1798524557665),
	('kMZv3ZSvSqYZ', '8d1c8b8f14fcd72d873e12f7a2ca8b07', 1, 'waiting', 0, 0, 'yBWDXzgf20Mx40Ir', '3c998007a65c4f86d05ad1f55c278ffef244383e97da32bff1b0d7c0f4d1895d', 0, 1, 1, NULL, '{"scores":[0,0],"mover":null,"result":null}', '{"takeback":null,"rematch":null}', 0, NULL, NULL, 1798524557676, 1798524557677),
	('4GKRNJCmaDWW', '8d1c8b8f14fcd72d873e12f7a2ca8b07', 4, 'playing', 1, 0, '4nn3CpntbhcwF2Hy', 'd04ecb7a4f69510b68b5876b619f15ddc60f0e0dba855670eba4f34812a41141', 0, 1, 0, NULL, '{"scores":[24,0],"mover":1,"result":null}', '{"takeback":{"seat":0,"agreed":[0]},"rematch":null}', 0, NULL, NULL, 1798524557986, 1798524558027),
	('WtHiKvBkBwBu', '312d1405135471220e0a4756e981bb43', 3, 'playing', 1, 0, 'bNpDMJzraySV3m4T', 'bb64c6a524404cd0b94adea093ec38f5cd314c1610673f3eddd0c51df8eb56eb', 0, 1, 0, NULL, '{"scores":[46,0],"mover":1,"result":null}', '{"takeback":null,"rematch":null}', 0, 1798783758574, NULL, 1798524558526, 1798524558574),
	('DaQ2RFFYZtvC', '77bc428111c698e0337c72503d5c5805', 4, 'playing', 1, 0, 'k9kSShYOn46PJP4P', 'e5e30c4c492608ddaaf2b3f28a88b100debcbc66d4a453e744939720928f77e2', 0, 1, 0, NULL, '{"scores":[40,0,0],"mover":1,"result":null}', '{"takeback":null,"rematch":null}', 0, NULL, NULL, 1798524558035, 1798524558089),
	('b8dx4Tdrrnll', '8d1c8b8f14fcd72d873e12f7a2ca8b07', 3, 'playing', 2, 0, 'dTnJqQaOsBjmxo5j', 'd0e4290823be762ca6b11f4214bbf7f88c3d9628684dbeb28d399cc090970c0f', 0, 1, 0, NULL, '{"scores":[36,12],"mover":0,"result":null}', '{"takeback":null,"rematch":null}', 0, NULL, NULL, 1798524558696, 1798524559981),
	('s6brxs8jJEv9', '566de962bbb28ff0e9fc882bbddec203', 5, 'playing', 3, 0, 'nOiMYXzXUvr1iPNR', '4a4f693f4fcc61469c54bd23347d0aed3c8f3c847cb45921835c9eb0d6eaeff2', 0, 1, 0, NULL, '{"scores":[0,0],"mover":1,"result":null}', '{"takeback":null,"rematch":null}', 0, NULL, NULL, 1798524558601, 1798524558687),
	('Atxbal9TfJ9z', '8d1c8b8f14fcd72d873e12f7a2ca8b07', 4, 'over', 2, 0, 'FSjNTfEm4OwhheyK', '2043d976836c3767e12d063da3874d7e1940afce2ae37e94ada2fac4a9ec5fc5', 0, 1, 0, NULL, '{"scores":[76,0],"mover":null,"result":{"reason":"resigned","winners":[0]}}', '{"takeback":null,"rematch":null}', 0, NULL, NULL, 1798524560188, 1798524560234);


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.migrations VALUES
	(1, 1798524555405);


--
-- Data for Name: pairings; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: records; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.records VALUES
	('FODZUm3rNbs0', 'X273rW284pfN', 0, 0, 0, 1798524558060),
	('FODZUm3rNbs0', 'YQneLorcz8Op', 0, 0, 0, 1798524558060),
	('X273rW284pfN', 'FODZUm3rNbs0', 0, 0, 0, 1798524558060),
	('YQneLorcz8Op', 'FODZUm3rNbs0', 0, 0, 0, 1798524558060),
	('X273rW284pfN', 'YQneLorcz8Op', 1, 3, 0, 1798524558633),
	('YQneLorcz8Op', 'X273rW284pfN', 3, 1, 0, 1798524558633);


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.seats VALUES
	('otfnh3aRXnIl', 0, 'person', 'YQneLorcz8Op', NULL, '{"before":{"value":1500,"games":0,"provisional":true},"change":162}', 1798524556776),
	('otfnh3aRXnIl', 1, 'person', 'X273rW284pfN', NULL, '{"before":{"value":1500,"games":0,"provisional":true},"change":-162}', 1798524556776),
	('dzOjDnGMr9iJ', 0, 'person', 'YQneLorcz8Op', NULL, NULL, 1798524556865),
	('dzOjDnGMr9iJ', 1, 'person', 'X273rW284pfN', NULL, NULL, 1798524556865),
	('S6NTVt8BRUp4', 0, 'invited', 'X273rW284pfN', NULL, NULL, NULL),
	('S6NTVt8BRUp4', 1, 'person', 'YQneLorcz8Op', NULL, NULL, NULL),
	('eockPnYYMBa6', 0, 'person', 'YQneLorcz8Op', NULL, NULL, 1798524557430),
	('eockPnYYMBa6', 1, 'person', 'X273rW284pfN', NULL, NULL, 1798524557430),
	('REaDM6K7YTNx', 0, 'person', 'YQneLorcz8Op', NULL, NULL, 1798524557665),
	('REaDM6K7YTNx', 1, 'person', 'X273rW284pfN', NULL, NULL, 1798524557665),
	('kMZv3ZSvSqYZ', 0, 'person', 'YQneLorcz8Op', NULL, NULL, NULL),
	('kMZv3ZSvSqYZ', 1, 'open', NULL, NULL, NULL, NULL),
	('zjUyPDjRHoJg', 0, 'person', 'YQneLorcz8Op', NULL, NULL, 0),
	('zjUyPDjRHoJg', 1, 'open', NULL, NULL, NULL, 0),
	('nnqNBw98WVtK', 0, 'person', 'YQneLorcz8Op', NULL, NULL, NULL),
	('nnqNBw98WVtK', 1, 'invited', 'X273rW284pfN', NULL, NULL, NULL),
	('kjyA3RborJm7', 0, 'person', 'YQneLorcz8Op', NULL, NULL, NULL),
	('kjyA3RborJm7', 1, 'person', 'X273rW284pfN', NULL, NULL, NULL),
	('4GKRNJCmaDWW', 0, 'person', 'YQneLorcz8Op', NULL, NULL, NULL),
	('4GKRNJCmaDWW', 1, 'person', 'X273rW284pfN', NULL, NULL, NULL),
	('DaQ2RFFYZtvC', 0, 'person', 'YQneLorcz8Op', NULL, NULL, NULL),
	('DaQ2RFFYZtvC', 1, 'person', 'X273rW284pfN', NULL, NULL, NULL),
	('DaQ2RFFYZtvC', 2, 'person', 'FODZUm3rNbs0', NULL, NULL, NULL),
	('d2aJyrw01VZ3', 0, 'person', 'YQneLorcz8Op', NULL, NULL, NULL),
	('d2aJyrw01VZ3', 1, 'person', 'X273rW284pfN', NULL, NULL, NULL),
	('WtHiKvBkBwBu', 0, 'person', 'YQneLorcz8Op', NULL, NULL, NULL),
	('WtHiKvBkBwBu', 1, 'person', 'X273rW284pfN', NULL, NULL, NULL),
	('s6brxs8jJEv9', 0, 'person', 'YQneLorcz8Op', NULL, NULL, NULL),
	('s6brxs8jJEv9', 1, 'person', 'X273rW284pfN', NULL, NULL, NULL),
	('b8dx4Tdrrnll', 0, 'person', 'YQneLorcz8Op', NULL, NULL, NULL),
	('b8dx4Tdrrnll', 1, 'computer', NULL, 'casual', NULL, NULL),
	('Atxbal9TfJ9z', 0, 'person', 'YQneLorcz8Op', NULL, NULL, 1798524560234),
	('Atxbal9TfJ9z', 1, 'person', NULL, NULL, NULL, 1798524560234);


--
-- Data for Name: sessions; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.sessions VALUES
	('6294dd797f6c49d5a9dddf71026f6a02eb832b125836c1c5a3ce5d8909a193a5', 'YQneLorcz8Op', 1798524555581),
	('08cfe6180fe4db065f16de122fc4cc1fee72b505523e77b5bf9537be84adb480', 'X273rW284pfN', 1798524555606),
	('57eaa60a34588b418754b896121c9aecb5cd8aa93ed804d527ab3512dec3c652', 'FODZUm3rNbs0', 1798524555611);


--
-- Data for Name: settings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.settings VALUES
	('push-keys', '{"publicKey":"BLZCMYiPgweMzZCGPMC292adHkqznDGktMZHOl7NsJMylUYR5qdvZVmisA1AUTD7kOR5AdBJMa45nFFU8WY5QYA","privateKey":"NrVf7zwsh-f2lNxB9rx_w-pNnWrM7ywll8dYYElw32w"}');


--
-- Data for Name: setups; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.setups VALUES
	('8d1c8b8f14fcd72d873e12f7a2ca8b07', '{"version":1,"tileSet":{"name":"english","tiles":[{"label":"?","lower":"?","count":2,"value":0},{"label":"A","lower":"a","count":9,"value":1},{"label":"B","lower":"b","count":2,"value":3},{"label":"C","lower":"c","count":2,"value":3},{"label":"D","lower":"d","count":4,"value":2},{"label":"E","lower":"e","count":12,"value":1},{"label":"F","lower":"f","count":2,"value":4},{"label":"G","lower":"g","count":3,"value":2},{"label":"H","lower":"h","count":2,"value":4},{"label":"I","lower":"i","count":9,"value":1},{"label":"J","lower":"j","count":1,"value":8},{"label":"K","lower":"k","count":1,"value":5},{"label":"L","lower":"l","count":4,"value":1},{"label":"M","lower":"m","count":2,"value":3},{"label":"N","lower":"n","count":6,"value":1},{"label":"O","lower":"o","count":8,"value":1},{"label":"P","lower":"p","count":2,"value":3},{"label":"Q","lower":"q","count":1,"value":10},{"label":"R","lower":"r","count":6,"value":1},{"label":"S","lower":"s","count":4,"value":1},{"label":"T","lower":"t","count":6,"value":1},{"label":"U","lower":"u","count":4,"value":1},{"label":"V","lower":"v","count":2,"value":4},{"label":"W","lower":"w","count":2,"value":4},{"label":"X","lower":"x","count":1,"value":8},{"label":"Y","lower":"y","count":2,"value":4},{"label":"Z","lower":"z","count":1,"value":10}],"direction":"ltr","folds":{}},"layout":{"name":"standard","size":15,"letterMultipliers":[1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,2,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,2,1,1,1,2,1,2,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,2,1,2,1,1,1,2,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,2,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1],"wordMultipliers":[3,1,1,1,1,1,1,3,1,1,1,1,1,1,3,1,2,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,2,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,1,1,1,2,1,1,1,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,2,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,2,1,3,1,1,1,1,1,1,3,1,1,1,1,1,1,3],"start":{"row":7,"column":7}},"lexicon":"english","rules":{"bingoBonus":50,"exchangeMinimum":7,"scorelessLimit":6,"challenge":"void","challengePoints":5,"challengePer":"play","endScoring":"double","clock":null},"players":[{"name":""},{"name":""}],"events":[]}', 'dd5694bc449cfad0'),
	('109b42c7b95aa2454faeb14e9dd996bb', '{"version":1,"tileSet":{"name":"english","tiles":[{"label":"?","lower":"?","count":2,"value":0},{"label":"A","lower":"a","count":9,"value":1},{"label":"B","lower":"b","count":2,"value":3},{"label":"C","lower":"c","count":2,"value":3},{"label":"D","lower":"d","count":4,"value":2},{"label":"E","lower":"e","count":12,"value":1},{"label":"F","lower":"f","count":2,"value":4},{"label":"G","lower":"g","count":3,"value":2},{"label":"H","lower":"h","count":2,"value":4},{"label":"I","lower":"i","count":9,"value":1},{"label":"J","lower":"j","count":1,"value":8},{"label":"K","lower":"k","count":1,"value":5},{"label":"L","lower":"l","count":4,"value":1},{"label":"M","lower":"m","count":2,"value":3},{"label":"N","lower":"n","count":6,"value":1},{"label":"O","lower":"o","count":8,"value":1},{"label":"P","lower":"p","count":2,"value":3},{"label":"Q","lower":"q","count":1,"value":10},{"label":"R","lower":"r","count":6,"value":1},{"label":"S","lower":"s","count":4,"value":1},{"label":"T","lower":"t","count":6,"value":1},{"label":"U","lower":"u","count":4,"value":1},{"label":"V","lower":"v","count":2,"value":4},{"label":"W","lower":"w","count":2,"value":4},{"label":"X","lower":"x","count":1,"value":8},{"label":"Y","lower":"y","count":2,"value":4},{"label":"Z","lower":"z","count":1,"value":10}],"direction":"ltr","folds":{}},"layout":{"name":"standard","size":15,"letterMultipliers":[1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,2,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,2,1,1,1,2,1,2,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,2,1,2,1,1,1,2,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,2,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1],"wordMultipliers":[3,1,1,1,1,1,1,3,1,1,1,1,1,1,3,1,2,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,2,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,1,1,1,2,1,1,1,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,2,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,2,1,3,1,1,1,1,1,1,3,1,1,1,1,1,1,3],"start":{"row":7,"column":7}},"lexicon":"english","rules":{"bingoBonus":50,"exchangeMinimum":7,"scorelessLimit":6,"challenge":"void","challengePoints":5,"challengePer":"play","endScoring":"double","clock":{"initialMs":300,"incrementMs":0,"allowanceMs":0,"maxOvertimeMs":0,"overtimePenalty":10}},"players":[{"name":""},{"name":""}],"events":[]}', 'dd5694bc449cfad0'),
	('77bc428111c698e0337c72503d5c5805', '{"version":1,"tileSet":{"name":"english","tiles":[{"label":"?","lower":"?","count":2,"value":0},{"label":"A","lower":"a","count":9,"value":1},{"label":"B","lower":"b","count":2,"value":3},{"label":"C","lower":"c","count":2,"value":3},{"label":"D","lower":"d","count":4,"value":2},{"label":"E","lower":"e","count":12,"value":1},{"label":"F","lower":"f","count":2,"value":4},{"label":"G","lower":"g","count":3,"value":2},{"label":"H","lower":"h","count":2,"value":4},{"label":"I","lower":"i","count":9,"value":1},{"label":"J","lower":"j","count":1,"value":8},{"label":"K","lower":"k","count":1,"value":5},{"label":"L","lower":"l","count":4,"value":1},{"label":"M","lower":"m","count":2,"value":3},{"label":"N","lower":"n","count":6,"value":1},{"label":"O","lower":"o","count":8,"value":1},{"label":"P","lower":"p","count":2,"value":3},{"label":"Q","lower":"q","count":1,"value":10},{"label":"R","lower":"r","count":6,"value":1},{"label":"S","lower":"s","count":4,"value":1},{"label":"T","lower":"t","count":6,"value":1},{"label":"U","lower":"u","count":4,"value":1},{"label":"V","lower":"v","count":2,"value":4},{"label":"W","lower":"w","count":2,"value":4},{"label":"X","lower":"x","count":1,"value":8},{"label":"Y","lower":"y","count":2,"value":4},{"label":"Z","lower":"z","count":1,"value":10}],"direction":"ltr","folds":{}},"layout":{"name":"standard","size":15,"letterMultipliers":[1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,2,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,2,1,1,1,2,1,2,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,2,1,2,1,1,1,2,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,2,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1],"wordMultipliers":[3,1,1,1,1,1,1,3,1,1,1,1,1,1,3,1,2,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,2,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,1,1,1,2,1,1,1,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,2,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,2,1,3,1,1,1,1,1,1,3,1,1,1,1,1,1,3],"start":{"row":7,"column":7}},"lexicon":"english","rules":{"bingoBonus":50,"exchangeMinimum":7,"scorelessLimit":6,"challenge":"double","challengePoints":5,"challengePer":"play","endScoring":"double","clock":null},"players":[{"name":""},{"name":""},{"name":""}],"events":[]}', 'dd5694bc449cfad0'),
	('1ec00d21954c767bf95aa4f02f42bce9', '{"version":1,"tileSet":{"name":"english","tiles":[{"label":"?","lower":"?","count":2,"value":0},{"label":"A","lower":"a","count":9,"value":1},{"label":"B","lower":"b","count":2,"value":3},{"label":"C","lower":"c","count":2,"value":3},{"label":"D","lower":"d","count":4,"value":2},{"label":"E","lower":"e","count":12,"value":1},{"label":"F","lower":"f","count":2,"value":4},{"label":"G","lower":"g","count":3,"value":2},{"label":"H","lower":"h","count":2,"value":4},{"label":"I","lower":"i","count":9,"value":1},{"label":"J","lower":"j","count":1,"value":8},{"label":"K","lower":"k","count":1,"value":5},{"label":"L","lower":"l","count":4,"value":1},{"label":"M","lower":"m","count":2,"value":3},{"label":"N","lower":"n","count":6,"value":1},{"label":"O","lower":"o","count":8,"value":1},{"label":"P","lower":"p","count":2,"value":3},{"label":"Q","lower":"q","count":1,"value":10},{"label":"R","lower":"r","count":6,"value":1},{"label":"S","lower":"s","count":4,"value":1},{"label":"T","lower":"t","count":6,"value":1},{"label":"U","lower":"u","count":4,"value":1},{"label":"V","lower":"v","count":2,"value":4},{"label":"W","lower":"w","count":2,"value":4},{"label":"X","lower":"x","count":1,"value":8},{"label":"Y","lower":"y","count":2,"value":4},{"label":"Z","lower":"z","count":1,"value":10}],"direction":"ltr","folds":{}},"layout":{"name":"standard","size":15,"letterMultipliers":[1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,2,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,2,1,1,1,2,1,2,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,2,1,2,1,1,1,2,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,2,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1],"wordMultipliers":[3,1,1,1,1,1,1,3,1,1,1,1,1,1,3,1,2,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,2,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,1,1,1,2,1,1,1,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,2,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,2,1,3,1,1,1,1,1,1,3,1,1,1,1,1,1,3],"start":{"row":7,"column":7}},"lexicon":"english","rules":{"bingoBonus":50,"exchangeMinimum":7,"scorelessLimit":6,"challenge":"single","challengePoints":5,"challengePer":"play","endScoring":"double","clock":null},"players":[{"name":""},{"name":""}],"events":[]}', 'dd5694bc449cfad0'),
	('312d1405135471220e0a4756e981bb43', '{"version":1,"tileSet":{"name":"english","tiles":[{"label":"?","lower":"?","count":2,"value":0},{"label":"A","lower":"a","count":9,"value":1},{"label":"B","lower":"b","count":2,"value":3},{"label":"C","lower":"c","count":2,"value":3},{"label":"D","lower":"d","count":4,"value":2},{"label":"E","lower":"e","count":12,"value":1},{"label":"F","lower":"f","count":2,"value":4},{"label":"G","lower":"g","count":3,"value":2},{"label":"H","lower":"h","count":2,"value":4},{"label":"I","lower":"i","count":9,"value":1},{"label":"J","lower":"j","count":1,"value":8},{"label":"K","lower":"k","count":1,"value":5},{"label":"L","lower":"l","count":4,"value":1},{"label":"M","lower":"m","count":2,"value":3},{"label":"N","lower":"n","count":6,"value":1},{"label":"O","lower":"o","count":8,"value":1},{"label":"P","lower":"p","count":2,"value":3},{"label":"Q","lower":"q","count":1,"value":10},{"label":"R","lower":"r","count":6,"value":1},{"label":"S","lower":"s","count":4,"value":1},{"label":"T","lower":"t","count":6,"value":1},{"label":"U","lower":"u","count":4,"value":1},{"label":"V","lower":"v","count":2,"value":4},{"label":"W","lower":"w","count":2,"value":4},{"label":"X","lower":"x","count":1,"value":8},{"label":"Y","lower":"y","count":2,"value":4},{"label":"Z","lower":"z","count":1,"value":10}],"direction":"ltr","folds":{}},"layout":{"name":"standard","size":15,"letterMultipliers":[1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,2,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,2,1,1,1,2,1,2,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,2,1,2,1,1,1,2,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,2,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1],"wordMultipliers":[3,1,1,1,1,1,1,3,1,1,1,1,1,1,3,1,2,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,2,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,1,1,1,2,1,1,1,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,2,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,2,1,3,1,1,1,1,1,1,3,1,1,1,1,1,1,3],"start":{"row":7,"column":7}},"lexicon":"english","rules":{"bingoBonus":50,"exchangeMinimum":7,"scorelessLimit":6,"challenge":"void","challengePoints":5,"challengePer":"play","endScoring":"double","clock":{"initialMs":172800000,"incrementMs":0,"allowanceMs":86400000,"maxOvertimeMs":0,"overtimePenalty":0}},"players":[{"name":""},{"name":""}],"events":[]}', 'dd5694bc449cfad0'),
	('566de962bbb28ff0e9fc882bbddec203', '{"version":1,"tileSet":{"name":"spanish","tiles":[{"label":"?","lower":"?","count":2,"value":0},{"label":"A","lower":"a","count":12,"value":1},{"label":"B","lower":"b","count":2,"value":3},{"label":"C","lower":"c","count":4,"value":3},{"label":"CH","lower":"ch","count":1,"value":5},{"label":"D","lower":"d","count":5,"value":2},{"label":"E","lower":"e","count":12,"value":1},{"label":"F","lower":"f","count":1,"value":4},{"label":"G","lower":"g","count":2,"value":2},{"label":"H","lower":"h","count":2,"value":4},{"label":"I","lower":"i","count":6,"value":1},{"label":"J","lower":"j","count":1,"value":8},{"label":"L","lower":"l","count":4,"value":1},{"label":"LL","lower":"ll","count":1,"value":8},{"label":"M","lower":"m","count":2,"value":3},{"label":"N","lower":"n","count":5,"value":1},{"label":"Ñ","lower":"ñ","count":1,"value":8},{"label":"O","lower":"o","count":9,"value":1},{"label":"P","lower":"p","count":2,"value":3},{"label":"Q","lower":"q","count":1,"value":5},{"label":"R","lower":"r","count":5,"value":1},{"label":"RR","lower":"rr","count":1,"value":8},{"label":"S","lower":"s","count":6,"value":1},{"label":"T","lower":"t","count":4,"value":1},{"label":"U","lower":"u","count":5,"value":1},{"label":"V","lower":"v","count":1,"value":4},{"label":"X","lower":"x","count":1,"value":8},{"label":"Y","lower":"y","count":1,"value":4},{"label":"Z","lower":"z","count":1,"value":10}],"direction":"ltr","folds":{"Á":"A","É":"E","Í":"I","Ó":"O","Ú":"U","Ü":"U"}},"layout":{"name":"standard","size":15,"letterMultipliers":[1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,2,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,2,1,1,1,2,1,2,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,2,1,2,1,1,1,2,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,1,1,1,1,1,2,1,2,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,3,1,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1],"wordMultipliers":[3,1,1,1,1,1,1,3,1,1,1,1,1,1,3,1,2,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,2,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,3,1,1,1,1,1,1,2,1,1,1,1,1,1,3,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,1,1,2,1,1,1,1,1,2,1,1,1,1,1,1,1,1,1,2,1,1,1,2,1,1,1,1,1,1,1,1,1,1,1,2,1,3,1,1,1,1,1,1,3,1,1,1,1,1,1,3],"start":{"row":7,"column":7}},"lexicon":"spanish","rules":{"bingoBonus":50,"exchangeMinimum":1,"scorelessLimit":12,"challenge":"single","challengePoints":5,"challengePer":"play","endScoring":"double","clock":null},"players":[{"name":""},{"name":""}],"events":[]}', '7f99fcf1d0102f2a');


--
-- Data for Name: steps; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.steps VALUES
	('otfnh3aRXnIl', 0, '{"events":[{"kind":"rack","seat":0,"rack":[5,9,15,16,19,21,23]},{"kind":"rack","seat":1,"rack":[2,4,5,5,6,12,26]}]}'),
	('otfnh3aRXnIl', 1, '{"seat":0,"request":"8D WIPES","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":7,"column":3,"direction":"across","tiles":[23,9,16,5,19]},"score":28,"drawn":[1,13,13,20,5],"at":1798524556272}]}'),
	('otfnh3aRXnIl', 2, '{"seat":1,"request":"7G FEZ","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":6,"column":6,"direction":"across","tiles":[6,5,26]},"score":40,"drawn":[6,1,9],"at":1798524556302}]}'),
	('otfnh3aRXnIl', 3, '{"seat":0,"request":"9E TOM","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":8,"column":4,"direction":"across","tiles":[20,15,13]},"score":25,"drawn":[0,5,19],"at":1798524556324}]}'),
	('otfnh3aRXnIl', 4, '{"seat":1,"request":"H1 BELADI(ES)","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":0,"column":7,"direction":"down","tiles":[2,5,12,1,4,9,0,0]},"score":36,"drawn":[9,5,9,14,20,5],"at":1798524556346}]}'),
	('otfnh3aRXnIl', 5, '{"seat":0,"request":"10F MEdUSAE","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":9,"column":5,"direction":"across","tiles":[13,5,68,21,19,1,5]},"score":88,"drawn":[20,3,1,18,7,4,22],"at":1798524556367}]}'),
	('otfnh3aRXnIl', 6, '{"seat":1,"request":"5H (D)EFINITE","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":4,"column":7,"direction":"across","tiles":[0,5,6,9,14,9,20,5]},"score":74,"drawn":[12,12,0,18,4,18,1],"at":1798524556388}]}'),
	('otfnh3aRXnIl', 7, '{"seat":0,"request":"O1 CRAV(E)D","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":0,"column":14,"direction":"down","tiles":[3,18,1,22,0,4]},"score":48,"drawn":[3,23,15,16,15],"at":1798524556409}]}'),
	('otfnh3aRXnIl', 8, '{"seat":1,"request":"D8 (W)ARLoRD","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":7,"column":3,"direction":"down","tiles":[0,1,18,12,79,18,4]},"score":26,"drawn":[20,18,9,5,21,15],"at":1798524556435}]}'),
	('otfnh3aRXnIl', 9, '{"seat":0,"request":"11I POW","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":10,"column":8,"direction":"across","tiles":[16,15,23]},"score":32,"drawn":[19,5,8],"at":1798524556460}]}'),
	('otfnh3aRXnIl', 10, '{"seat":1,"request":"12G TROULE","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":11,"column":6,"direction":"across","tiles":[20,18,15,21,12,5]},"score":28,"drawn":[1,15,15,5,4,14],"at":1798524556480}]}'),
	('otfnh3aRXnIl', 11, '{"seat":0,"request":"15A CHEST","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":14,"column":0,"direction":"across","tiles":[3,8,5,19,20]},"score":45,"drawn":[1,20,14,24,21],"at":1798524556499}]}'),
	('otfnh3aRXnIl', 12, '{"seat":1,"request":"14B AD(D)IO","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":13,"column":1,"direction":"across","tiles":[1,4,0,9,15]},"score":33,"drawn":[9,15,22,12],"at":1798524556518}]}'),
	('otfnh3aRXnIl', 13, '{"seat":0,"request":"L3 NO(N)TAX","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":2,"column":11,"direction":"down","tiles":[14,15,0,20,1,24]},"score":42,"drawn":[17,1,8,5,1],"at":1798524556535}]}'),
	('otfnh3aRXnIl', 14, '{"seat":1,"request":"13B LO(R)N","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":12,"column":1,"direction":"across","tiles":[12,15,0,14]},"score":25,"drawn":[19,7,11],"at":1798524556553}]}'),
	('otfnh3aRXnIl', 15, '{"seat":0,"request":"M7 HUG","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":6,"column":12,"direction":"down","tiles":[8,21,7]},"score":31,"drawn":[25,14,15],"at":1798524556570}]}'),
	('otfnh3aRXnIl', 16, '{"seat":1,"request":"C3 OGIVES","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":2,"column":2,"direction":"down","tiles":[15,7,9,22,5,19]},"score":33,"drawn":[1,14,14,25,7,10],"at":1798524556587}]}'),
	('otfnh3aRXnIl', 17, '{"seat":0,"request":"D3 YON","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":2,"column":3,"direction":"down","tiles":[25,15,14]},"score":25,"drawn":[5,20,2],"at":1798524556607}]}'),
	('otfnh3aRXnIl', 18, '{"seat":1,"request":"B3 JAK","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":2,"column":1,"direction":"down","tiles":[10,1,11]},"score":38,"drawn":[21,18,18],"at":1798524556628}]}'),
	('otfnh3aRXnIl', 19, '{"seat":0,"request":"A5 ABATE","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":4,"column":0,"direction":"down","tiles":[1,2,1,20,5]},"score":29,"drawn":[9,9,9],"at":1798524556647}]}'),
	('otfnh3aRXnIl', 20, '{"seat":1,"request":"M2 GYR(I)","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":1,"column":12,"direction":"down","tiles":[7,25,18,0]},"score":28,"drawn":[],"at":1798524556667}]}'),
	('otfnh3aRXnIl', 21, '{"seat":0,"request":"11D (L)IE","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":10,"column":3,"direction":"across","tiles":[0,9,5]},"score":14,"drawn":[],"at":1798524556685}]}'),
	('otfnh3aRXnIl', 22, '{"seat":1,"request":"12C N(o)N","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":11,"column":2,"direction":"across","tiles":[14,0,14]},"score":12,"drawn":[],"at":1798524556704}]}'),
	('otfnh3aRXnIl', 23, '{"seat":0,"request":"6N I(D)","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":5,"column":13,"direction":"across","tiles":[9,0]},"score":9,"drawn":[],"at":1798524556719}]}'),
	('otfnh3aRXnIl', 24, '{"seat":1,"request":"A5 (ABATE)R","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":4,"column":0,"direction":"down","tiles":[0,0,0,0,0,18]},"score":8,"drawn":[],"at":1798524556737}]}'),
	('otfnh3aRXnIl', 25, '{"seat":0,"request":"J4 I(F)","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":3,"column":9,"direction":"down","tiles":[9,0]},"score":5,"drawn":[],"at":1798524556757}]}'),
	('otfnh3aRXnIl', 26, '{"seat":1,"request":"2M (G)U(R)","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":1,"column":12,"direction":"across","tiles":[0,21,0]},"score":8,"drawn":[],"at":1798524556774},{"kind":"out-bonus","seat":1,"tiles":[17],"score":20}]}'),
	('dzOjDnGMr9iJ', 0, '{"events":[{"kind":"rack","seat":0,"rack":[4,5,7,9,15,20,24]},{"kind":"rack","seat":1,"rack":[5,5,6,9,15,15,23]}]}'),
	('dzOjDnGMr9iJ', 1, '{"seat":0,"request":"8H DETOX","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":7,"column":7,"direction":"across","tiles":[4,5,20,15,24]},"score":42,"drawn":[18,22,20,20,12],"at":1798524556847}]}'),
	('dzOjDnGMr9iJ', 2, '{"seat":1,"request":"resign","events":[{"kind":"forfeit","seat":1,"reason":"resigned","at":1798524556865}]}'),
	('eockPnYYMBa6', 0, '{"events":[{"kind":"rack","seat":0,"rack":[0,5,12,15,19,20,22]},{"kind":"rack","seat":1,"rack":[5,5,7,9,12,14,15]},{"kind":"clock","seat":0,"running":true,"at":1798524556923}]}'),
	('eockPnYYMBa6', 1, '{"events":[{"kind":"forfeit","seat":0,"reason":"time","at":1798524557224}]}'),
	('REaDM6K7YTNx', 0, '{"events":[{"kind":"rack","seat":0,"rack":[7,9,14,15,18,19,21]},{"kind":"rack","seat":1,"rack":[1,5,5,7,20,22,23]}]}'),
	('REaDM6K7YTNx', 1, '{"seat":0,"request":"-","events":[{"kind":"pass","seat":0,"at":1798524557597}]}'),
	('REaDM6K7YTNx', 2, '{"seat":1,"request":"-","events":[{"kind":"pass","seat":1,"at":1798524557610}]}'),
	('REaDM6K7YTNx', 3, '{"seat":0,"request":"-","events":[{"kind":"pass","seat":0,"at":1798524557624}]}'),
	('REaDM6K7YTNx', 4, '{"seat":1,"request":"-","events":[{"kind":"pass","seat":1,"at":1798524557638}]}'),
	('REaDM6K7YTNx', 5, '{"seat":0,"request":"-","events":[{"kind":"pass","seat":0,"at":1798524557651}]}'),
	('REaDM6K7YTNx', 6, '{"seat":1,"request":"-","events":[{"kind":"pass","seat":1,"at":1798524557665},{"kind":"rack-penalty","seat":0,"tiles":[7,9,14,15,18,19,21],"score":-8},{"kind":"rack-penalty","seat":1,"tiles":[1,5,5,7,20,22,23],"score":-14}]}'),
	('kjyA3RborJm7', 0, '{"events":[{"kind":"rack","seat":0,"rack":[1,7,15,19,20,21,23]},{"kind":"rack","seat":1,"rack":[1,5,5,15,16,25,26]}]}'),
	('kjyA3RborJm7', 1, '{"seat":0,"request":"8G OUTSAW","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":7,"column":6,"direction":"across","tiles":[15,21,20,19,1,23]},"score":26,"drawn":[12,15,14,5,6,9],"at":1798524557946}]}'),
	('kjyA3RborJm7', 2, '{"seat":1,"request":"7G ZOEAE","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":6,"column":6,"direction":"across","tiles":[26,15,5,1,5]},"score":55,"drawn":[20,25,0,18,18],"at":1798524557965}]}'),
	('4GKRNJCmaDWW', 0, '{"events":[{"kind":"rack","seat":0,"rack":[1,4,5,9,14,15,16]},{"kind":"rack","seat":1,"rack":[1,1,4,17,19,19,24]}]}'),
	('4GKRNJCmaDWW', 1, '{"seat":0,"request":"8D PONIED","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":7,"column":3,"direction":"across","tiles":[16,15,14,9,5,4]},"score":24,"drawn":[13,2,20,1,5,21],"at":1798524558016}]}'),
	('DaQ2RFFYZtvC', 0, '{"events":[{"kind":"rack","seat":0,"rack":[0,5,5,7,10,15,19]},{"kind":"rack","seat":1,"rack":[1,5,5,8,15,18,19]},{"kind":"rack","seat":2,"rack":[1,2,6,9,14,14,18]}]}'),
	('DaQ2RFFYZtvC', 1, '{"seat":0,"request":"8D JOnGS","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":7,"column":3,"direction":"across","tiles":[10,15,78,7,19]},"score":40,"drawn":[22,9,26,13,4],"at":1798524558088}]}'),
	('d2aJyrw01VZ3', 0, '{"events":[{"kind":"rack","seat":0,"rack":[1,2,8,11,14,15,17]},{"kind":"rack","seat":1,"rack":[0,1,1,5,9,13,22]}]}'),
	('d2aJyrw01VZ3', 1, '{"seat":0,"request":"8D KOBAN","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":7,"column":3,"direction":"across","tiles":[11,15,2,1,14]},"score":32,"drawn":[21,4,8,15,5],"at":1798524558135}]}'),
	('d2aJyrw01VZ3', 2, '{"seat":1,"request":"9F AMAtIVE","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":8,"column":5,"direction":"across","tiles":[1,13,1,84,9,22,5]},"score":77,"drawn":[5,16,9,4,5,12,15],"at":1798524558156}]}'),
	('d2aJyrw01VZ3', 3, '{"seat":0,"request":"8L HUED","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":7,"column":11,"direction":"across","tiles":[8,21,5,4]},"score":45,"drawn":[18,25,18,15],"at":1798524558173}]}'),
	('d2aJyrw01VZ3', 4, '{"seat":1,"request":"10F LEPID","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":9,"column":5,"direction":"across","tiles":[12,5,16,9,4]},"score":39,"drawn":[13,18,1,15,14],"at":1798524558189}]}'),
	('d2aJyrw01VZ3', 5, '{"seat":0,"request":"10L HOY","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":9,"column":11,"direction":"across","tiles":[8,15,25]},"score":26,"drawn":[14,24,18],"at":1798524558204}]}'),
	('d2aJyrw01VZ3', 6, '{"seat":1,"request":"O1 MAROONE(D)","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":0,"column":14,"direction":"down","tiles":[13,1,18,15,15,14,5,0]},"score":86,"drawn":[15,9,9,12,14,19,19],"at":1798524558219}]}'),
	('d2aJyrw01VZ3', 7, '{"seat":0,"request":"11M NOX","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":10,"column":12,"direction":"across","tiles":[14,15,24]},"score":17,"drawn":[7,16,1],"at":1798524558236}]}'),
	('d2aJyrw01VZ3', 8, '{"seat":1,"request":"D4 OILS(K)INS","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":3,"column":3,"direction":"down","tiles":[15,9,12,19,0,9,14,19]},"score":74,"drawn":[18,22,1,20,3,9,23],"at":1798524558252}]}'),
	('d2aJyrw01VZ3', 9, '{"seat":0,"request":"9C Q(I)","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":8,"column":2,"direction":"across","tiles":[17,0]},"score":21,"drawn":[5],"at":1798524558269}]}'),
	('d2aJyrw01VZ3', 10, '{"seat":1,"request":"10A TWI(N)","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":9,"column":0,"direction":"across","tiles":[20,23,9,0]},"score":26,"drawn":[6,12,9],"at":1798524558286}]}'),
	('d2aJyrw01VZ3', 11, '{"seat":0,"request":"2J PARER(A)","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":1,"column":9,"direction":"across","tiles":[16,1,18,5,18,0]},"score":28,"drawn":[12,7,25,23,9],"at":1798524558302}]}'),
	('d2aJyrw01VZ3', 12, '{"seat":1,"request":"A8 VA(T)IC","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":7,"column":0,"direction":"down","tiles":[22,1,0,9,3]},"score":39,"drawn":[15,19,1,21],"at":1798524558318}]}'),
	('d2aJyrw01VZ3', 13, '{"seat":0,"request":"12G WRIGGLY","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":11,"column":6,"direction":"across","tiles":[23,18,9,7,7,12,25]},"score":88,"drawn":[20,20,20,5,9,5,19],"at":1798524558336}]}'),
	('d2aJyrw01VZ3', 14, '{"seat":1,"request":"1E FUSAROL","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":0,"column":4,"direction":"across","tiles":[6,21,19,1,18,15,12]},"score":86,"drawn":[1,5,21,5,5,6,21],"at":1798524558354}]}'),
	('d2aJyrw01VZ3', 15, '{"seat":0,"request":"H8 (NAP)E(R)IES","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":7,"column":7,"direction":"down","tiles":[0,0,0,5,0,9,5,19]},"score":30,"drawn":[5,3,5,14],"at":1798524558372}]}'),
	('d2aJyrw01VZ3', 16, '{"seat":1,"request":"E3 AUF","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":2,"column":4,"direction":"down","tiles":[1,21,6]},"score":24,"drawn":[7,10,4],"at":1798524558391}]}'),
	('d2aJyrw01VZ3', 17, '{"seat":0,"request":"L1 E(R)ECT","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":0,"column":11,"direction":"down","tiles":[5,0,5,3,20]},"score":28,"drawn":[0,14,26,9],"at":1798524558407}]}'),
	('d2aJyrw01VZ3', 18, '{"seat":1,"request":"N4 GJU","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":3,"column":13,"direction":"down","tiles":[7,10,21]},"score":29,"drawn":[20,2,15],"at":1798524558424}]}'),
	('d2aJyrw01VZ3', 19, '{"seat":0,"request":"14H (E)NZIaN","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":13,"column":7,"direction":"across","tiles":[0,14,26,9,65,14]},"score":34,"drawn":[18,20,1,4],"at":1798524558441}]}'),
	('d2aJyrw01VZ3', 20, '{"seat":1,"request":"15L BODE","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":14,"column":11,"direction":"across","tiles":[2,15,4,5]},"score":38,"drawn":[],"at":1798524558459}]}'),
	('d2aJyrw01VZ3', 21, '{"seat":0,"request":"3H TATT(E)D","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":2,"column":7,"direction":"across","tiles":[20,1,20,20,0,4]},"score":30,"drawn":[],"at":1798524558475}]}'),
	('d2aJyrw01VZ3', 22, '{"seat":1,"request":"11D (S)EE","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":10,"column":3,"direction":"across","tiles":[0,5,5]},"score":12,"drawn":[],"at":1798524558498}]}'),
	('d2aJyrw01VZ3', 23, '{"seat":0,"request":"5C R(IF)","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":4,"column":2,"direction":"across","tiles":[18,0,0]},"score":6,"drawn":[],"at":1798524558516}]}'),
	('WtHiKvBkBwBu', 0, '{"events":[{"kind":"rack","seat":0,"rack":[5,5,9,9,20,22,24]},{"kind":"rack","seat":1,"rack":[1,3,4,6,7,15,15]},{"kind":"clock","seat":0,"running":true,"at":1798524558545}]}'),
	('WtHiKvBkBwBu', 1, '{"seat":0,"request":"8H VITEX","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":7,"column":7,"direction":"across","tiles":[22,9,20,5,24]},"score":46,"drawn":[15,5,14,21,20],"at":1798524558573}]}'),
	('s6brxs8jJEv9', 0, '{"events":[{"kind":"rack","seat":0,"rack":[1,1,6,6,9,10,17]},{"kind":"rack","seat":1,"rack":[5,6,15,20,21,22,22]}]}'),
	('s6brxs8jJEv9', 1, '{"seat":0,"request":"-","events":[{"kind":"pass","seat":0,"at":1798524558653}]}'),
	('s6brxs8jJEv9', 2, '{"seat":1,"request":"-","events":[{"kind":"pass","seat":1,"at":1798524558673}]}'),
	('s6brxs8jJEv9', 3, '{"seat":0,"request":"-","events":[{"kind":"pass","seat":0,"at":1798524558687}]}'),
	('b8dx4Tdrrnll', 0, '{"events":[{"kind":"rack","seat":0,"rack":[2,4,5,13,15,18,25]},{"kind":"rack","seat":1,"rack":[4,5,5,12,14,15,18]}]}'),
	('b8dx4Tdrrnll', 1, '{"seat":0,"request":"8G EMBODY","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":7,"column":6,"direction":"across","tiles":[5,13,2,15,4,25]},"score":36,"drawn":[5,24,5,14,22,12],"at":1798524558713}]}'),
	('b8dx4Tdrrnll', 2, '{"seat":1,"request":"{\"kind\":\"play\",\"row\":7,\"column\":10,\"direction\":\"down\",\"tiles\":[0,5,5,4]}","events":[{"kind":"play","seat":1,"play":{"kind":"play","row":7,"column":10,"direction":"down","tiles":[0,5,5,4]},"score":12,"drawn":[4,9,26],"at":1798524559980}]}'),
	('Atxbal9TfJ9z', 0, '{"events":[{"kind":"rack","seat":0,"rack":[5,5,5,7,14,16,18]},{"kind":"rack","seat":1,"rack":[1,5,15,15,19,20,23]}]}'),
	('Atxbal9TfJ9z', 1, '{"seat":0,"request":"8C EPERGNE","events":[{"kind":"play","seat":0,"play":{"kind":"play","row":7,"column":2,"direction":"across","tiles":[5,16,5,18,7,14,5]},"score":76,"drawn":[6,1,14,5,1,20,16],"at":1798524560221}]}'),
	('Atxbal9TfJ9z', 2, '{"seat":1,"request":"resign","events":[{"kind":"forfeit","seat":1,"reason":"resigned","at":1798524560233}]}');


--
-- Data for Name: subscriptions; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users VALUES
	('FODZUm3rNbs0', 'Zoë <b>', NULL, NULL, NULL, 1500, 350, 0.06, 0, 0, 1798524555605),
	('X273rW284pfN', 'Bob', NULL, NULL, NULL, 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 1, 1798524556776, 1798524555601),
	('YQneLorcz8Op', 'Ann', 'ann', 'ann', 'scrypt$32768$8$3$Ktp0qJOPTSvjsVijBZ35vw$1so4V4vY7POl-klsqDMOlaRROKA7Q0s9URncsh5yKMM', 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1, 1798524556776, 1798524555568);


--
-- Name: alerts alerts_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_key PRIMARY KEY (game_id, user_id);


--
-- Name: chat chat_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat
    ADD CONSTRAINT chat_key PRIMARY KEY (game_id, number);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);


--
-- Name: migrations migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);


--
-- Name: pairings pairings_code_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_code_hash_key UNIQUE (code_hash);


--
-- Name: pairings pairings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_pkey PRIMARY KEY (user_id);


--
-- Name: records records_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_key PRIMARY KEY (user_id, opponent_id);


--
-- Name: seats seats_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_key PRIMARY KEY (game_id, seat);


--
-- Name: sessions sessions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_pkey PRIMARY KEY (token_hash);


--
-- Name: settings settings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);


--
-- Name: setups setups_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.setups
    ADD CONSTRAINT setups_pkey PRIMARY KEY (id);


--
-- Name: steps steps_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.steps
    ADD CONSTRAINT steps_key PRIMARY KEY (game_id, number);


--
-- Name: subscriptions subscriptions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_pkey PRIMARY KEY (token_hash);


--
-- Name: users users_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);


--
-- Name: users users_username_key_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_username_key_key UNIQUE (username_key);


--
-- Name: alerts_by_time; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX alerts_by_time ON public.alerts USING btree (due_at);


--
-- Name: games_by_computer; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_by_computer ON public.games USING btree (computer_at) WHERE (computer_at IS NOT NULL);


--
-- Name: games_by_deadline; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_by_deadline ON public.games USING btree (deadline) WHERE (deadline IS NOT NULL);


--
-- Name: games_by_invite; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_by_invite ON public.games USING btree (invite);


--
-- Name: games_in_lobby; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_in_lobby ON public.games USING btree (status, created_at) WHERE (listed > 0);


--
-- Name: records_by_opponent; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX records_by_opponent ON public.records USING btree (opponent_id);


--
-- Name: seats_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seats_by_user ON public.seats USING btree (user_id, ended_at, game_id);


--
-- Name: sessions_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX sessions_by_user ON public.sessions USING btree (user_id);


--
-- Name: subscriptions_by_endpoint; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX subscriptions_by_endpoint ON public.subscriptions USING btree (endpoint);


--
-- Name: users_by_rating; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX users_by_rating ON public.users USING btree (rating) WHERE (rated_games > 0);


--
-- Name: alerts alerts_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: alerts alerts_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.alerts
    ADD CONSTRAINT alerts_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: chat chat_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat
    ADD CONSTRAINT chat_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: games games_setup_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_setup_id_fkey FOREIGN KEY (setup_id) REFERENCES public.setups(id);


--
-- Name: pairings pairings_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pairings
    ADD CONSTRAINT pairings_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: records records_opponent_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_opponent_id_fkey FOREIGN KEY (opponent_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: records records_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.records
    ADD CONSTRAINT records_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: seats seats_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: seats seats_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE SET NULL;


--
-- Name: sessions sessions_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.sessions
    ADD CONSTRAINT sessions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id) ON DELETE CASCADE;


--
-- Name: steps steps_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.steps
    ADD CONSTRAINT steps_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.games(id) ON DELETE CASCADE;


--
-- Name: subscriptions subscriptions_token_hash_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.subscriptions
    ADD CONSTRAINT subscriptions_token_hash_fkey FOREIGN KEY (token_hash) REFERENCES public.sessions(token_hash) ON DELETE CASCADE;


--
-- PostgreSQL database dump complete
--


