- id: choice
  question: ما وحدة قياس القوة التي تحرك 2 kg من H~2~O؟
  options: [الجول, النيوتن, الواط]
  key: 2
  explanation: الجول وحدة **الطاقة**.
