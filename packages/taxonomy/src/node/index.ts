export { ldaPackageEngine } from "./lda-package.js";
export { word2vecPackageEngine } from "./word2vec-package.js";
