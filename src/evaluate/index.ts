export { type CrossValidation } from './cross-validation.js';
export { evaluate, type EvaluateOptions, type Evaluation } from './evaluate.js';
export { evaluationText } from './report.js';
export { type Figures, type Scores, type TypeFigures } from './score.js';
export { evaluateSyntax, type SyntaxFigures, syntaxText } from './syntax.js';
export { evaluateLexicon, type KeyLabel, type KeyScores, keyScoresText } from './keys.js';
