format: 1
title: {en: "One gun, two machines", zh: 同一门炮，两台机器}
scene: free
duration: 2.05s
designFps: 40
watch: shots
lanes:
  - {id: design, label: 40 FPS, fps: 40}
  - {id: fast, label: 120 FPS, fps: 120}
scenery:
  - {is: bounds, width: 640, height: 100}
  - {is: ground}
  - {is: turret, count: shots}
  - is: fault
    when: shots > 4 * real + 1
    text: {en: "shots: {shots}, not {floor(4 * real)}", zh: "射出 {shots} 发，本应 {floor(4 * real)} 发"}
  - is: success
    when: shots > 0
    text: {en: "shots: {shots}, as designed", zh: "射出 {shots} 发，符合设计"}
