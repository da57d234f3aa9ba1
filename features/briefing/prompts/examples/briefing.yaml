get me up to speed on today: [briefing_read: {}]
I'm tired of hearing the forecast in the briefing: [briefing_choose: { parts: [forecast], include: false }]
the briefing should mention my mail too: [briefing_choose: { parts: [mail], include: true }]
which things does the briefing go through?: [briefing_parts: {}]
