import { testBack } from './back.ts';

testBack({ bfcache: false });
