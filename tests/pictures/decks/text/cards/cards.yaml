- id: table
  question: |
    Which sample is the densest?
    | Sample | Mass (g) | Size (cm^3^) |
    |---|---|---|
    | W | 27.5 | 10 |
    | X | 790 | 100 |
    | Y | | 4 |
  answer: |
    | Sample | g/cm^3^ |
    |---|---|
    | W | 2.75 |
    | **X** | **7.9** |
- id: list
  question: |
    A 🐸 is kept in a pond. Which step is missing?
    1. It hatches from an egg that was laid in the water.
    2. It grows legs:
       - at the back
       - at the front
    3. It hops out.
  answer: It **loses its tail**.
- id: chemistry
  question: 'What does $\ce{6CO2 + 6H2O ->[light] C6H12O6 + 6O2}$ make?'
  options: ['$\ce{SO4^2-(aq)}$', '$\ce{^{14}_{6}C}$', '$\ce{C6H12O6}$', '$\qty{3e8}{\metre\per\second}$']
  key: 3
  explanation: 'It is no equilibrium like $\ce{N2 + 3H2 <=>[Fe] 2NH3}$, and cell<tissue<organ<organism<population.'
- id: maths
  question: 'Is $\sqrt23 \not= \text{\% of } \vec{F}$ in $\begin{array}{c|c}t&v\\\hline 1&2\end{array}$ or $\begin{array}{r}12\\+34\\\hline 46\end{array}$?'
  answer: '**Yes:** $x=\dfrac{-b\pm\sqrt{b^2-4ac}}{2a}$ and $\left(\frac{\cancel{5}}{0.\overline{3}}\right)^2$'
