// Small modules that several scripts use. Each script is given all of them, so that they make one
// file. The bundler would otherwise make a request of each.
import '../../model/maps.ts';
import '../../model/text.ts';
import '../../query/name-parts.ts';
import '../../routes/site-routes.ts';
import './dom.ts';
import './load.ts';
import './preferences.ts';
import './search/parameters.ts';
import './state.ts';
