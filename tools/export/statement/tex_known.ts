/** What Temml takes, and LaTeX with amsmath and amssymb defines too. */

export const KNOWN_ENVIRONMENTS: Set<string> = new Set(
  `align* alignat* aligned alignedat array Bmatrix bmatrix cases equation* gather* gathered matrix
  multline* pmatrix smallmatrix split subarray Vmatrix vmatrix`.split(/\s+/),
);

export const KNOWN_COMMANDS: Set<string> = new Set(
  `AA AE And Bbb Bbbk Big Bigg Biggl Biggm Biggr Bigl Bigm Bigr Box Bumpeq Cap Cup DH DJ Delta
  Diamond Doteq Downarrow Finv Game Gamma H Huge Im Join L LARGE LaTeX Lambda Large Leftarrow
  Leftrightarrow Lleftarrow Longleftarrow Longleftrightarrow Longrightarrow Lsh NG O OE Omega P
  Phi Pi Pr Psi Re Rightarrow Rrightarrow Rsh S Sigma Subset Supset TH TeX TextOrMath Theta
  Uparrow Updownarrow Upsilon Vdash Vert Vvdash Xi aa above acute ae aleph allowbreak alpha amalg
  angle approx approxeq arccos arcsin arctan arg arraycolsep arraystretch ast asymp atop
  backepsilon backprime backsim backsimeq backslash bar barwedge because begin begingroup beta
  beth between bf bgroup big bigcap bigcirc bigcup bigg biggl biggm biggr bigl bigm bigodot
  bigoplus bigotimes bigr bigsqcup bigstar bigtriangledown bigtriangleup biguplus bigvee bigwedge
  binom blacklozenge blacksquare blacktriangle blacktriangledown blacktriangleleft
  blacktriangleright bmod boldsymbol bordermatrix bot bowtie boxdot boxed boxminus boxplus
  boxtimes brace brack breve bullet bumpeq c cal cap cdot cdotp cdots centerdot cfrac char check
  checkmark chi choose circ circeq circlearrowleft circlearrowright circledR circledS circledast
  circledcirc circleddash clap clubsuit colon complement cong coprod copyright cos cosh cot coth
  csc cup curlyeqprec curlyeqsucc curlyvee curlywedge curvearrowleft curvearrowright dag dagger
  daleth dashleftarrow dashrightarrow dashv dbinom ddag ddagger ddddot dddot ddot ddots def deg
  delta det dfrac dh diagdown diagup diamond diamondsuit digamma dim displaystyle div
  divideontimes dj dot doteq doteqdot dotplus dots dotsb dotsc dotsi dotsm dotso doublebarwedge
  doublecap doublecup downarrow downdownarrows downharpoonleft downharpoonright edef egroup ell
  emph emptyset end endgroup enskip enspace epsilon eqcirc eqsim eqslantgtr eqslantless equiv eta
  eth exists exp expandafter fallingdotseq fbox flat footnotesize forall frac frak frown futurelet
  gamma gcd gdef ge genfrac geq geqq geqslant gets gg ggg gggtr gimel global gnapprox gneq gneqq
  gnsim grave gtrapprox gtrdot gtreqless gtreqqless gtrless gtrsim gvertneqq hat hbar hbox
  heartsuit hline hom hookleftarrow hookrightarrow hphantom hskip hslash hspace huge idotsint iff
  iiiint iiint iint imath impliedby implies in inf infty injlim int intercal intop iota it jmath
  kappa ker kern l lVert label lambda land langle large lbrace lbrack lceil ldotp ldots le leadsto
  left leftarrow leftarrowtail leftharpoondown leftharpoonup leftleftarrows leftrightarrow
  leftrightarrows leftrightharpoons leftrightsquigarrow leftthreetimes leq leqq leqslant
  lessapprox lessdot lesseqgtr lesseqqgtr lessgtr lesssim let lfloor lg lgroup lhd lim liminf
  limits limsup ll llap llcorner lll llless lmoustache ln lnapprox lneq lneqq lnot lnsim log long
  longleftarrow longleftrightarrow longmapsto longrightarrow looparrowleft looparrowright lor
  lower lozenge lq lrcorner ltimes lvert lvertneqq maltese mapsto mathbb mathbf mathbin mathcal
  mathchoice mathclose mathellipsis mathfrak mathinner mathit mathnormal mathop mathopen mathord
  mathpunct mathrel mathring mathrm mathsf mathsterling mathstrut mathtt max measuredangle
  medspace mho mid middle min mkern mod models mp mskip mu multimap nLeftarrow nLeftrightarrow
  nRightarrow nVDash nVdash nabla natural ncong ne nearrow neg negmedspace negthickspace
  negthinspace neq newcommand newline nexists ng ngeq ngeqq ngeqslant ngtr ni nleftarrow
  nleftrightarrow nleq nleqq nleqslant nless nmid nobreak nobreakspace noexpand nolimits nonumber
  normalsize not notag notin nparallel nprec npreceq nrightarrow nshortmid nshortparallel nsim
  nsubseteq nsubseteqq nsucc nsucceq nsupseteq nsupseteqq ntriangleleft ntrianglelefteq
  ntriangleright ntrianglerighteq nu nvDash nvdash nwarrow o odot oe oint omega ominus
  operatorname operatornamewithlimits oplus oslash otimes over overbrace overleftarrow
  overleftrightarrow overline overrightarrow overset owns parallel partial perp phantom phi pi
  pitchfork pm pmb pmod pod pounds prec precapprox preccurlyeq preceq precnapprox precneqq
  precnsim precsim prime prod projlim propto providecommand psi qquad quad r rVert raise raisebox
  rangle rbrace rbrack rceil reflectbox relax renewcommand restriction rfloor rgroup rhd rho right
  rightarrow rightarrowtail rightharpoondown rightharpoonup rightleftarrows rightleftharpoons
  rightrightarrows rightsquigarrow rightthreetimes risingdotseq rlap rm rmoustache rq rtimes rule
  rvert scriptscriptstyle scriptsize scriptstyle searrow sec setminus sf sharp shortmid
  shortparallel sideset sigma sim simeq sin sinh small smallfrown smallint smallsetminus
  smallsmile smash smile space spadesuit sphericalangle sqcap sqcup sqrt sqsubset sqsubseteq
  sqsupset sqsupseteq square ss stackrel star subset subseteq subseteqq subsetneq subsetneqq
  substack succ succapprox succcurlyeq succeq succnapprox succneqq succnsim succsim sum sup supset
  supseteq supseteqq supsetneq supsetneqq surd swarrow tag tan tanh tau tbinom text textbf
  textcircled textit textmd textnormal textrm textsc textsf textstyle texttt textup tfrac th
  therefore theta thickapprox thicksim thickspace thinspace tilde times tiny tmspace to top
  triangle triangledown triangleleft trianglelefteq triangleq triangleright trianglerighteq tt
  twoheadleftarrow twoheadrightarrow u ulcorner underbar underbrace underleftarrow
  underleftrightarrow underline underrightarrow underset unlhd unrhd uparrow updownarrow
  upharpoonleft upharpoonright uplus upsilon upuparrows urcorner v vDash varDelta varGamma
  varLambda varOmega varPhi varPi varPsi varSigma varTheta varUpsilon varXi varepsilon varinjlim
  varkappa varliminf varlimsup varnothing varphi varpi varprojlim varpropto varrho varsigma
  varsubsetneq varsubsetneqq varsupsetneq varsupsetneqq vartheta vartriangle vartriangleleft
  vartriangleright vcenter vdash vdots vec vee veebar vert vphantom wedge widehat widetilde wp wr
  xdef xi xleftarrow xrightarrow yen zeta`.split(/\s+/),
);
