format: 1
title: {en: Pick an integrator, zh: 挑一种积分器}
scene: orbit
duration: 6s
layout: columns
fps: 60
integrator: semi-implicit-euler
lanes:
  - {id: moon, label: {en: Your moon, zh: 你的卫星}}
