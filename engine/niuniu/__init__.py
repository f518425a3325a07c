"""Niuniu (牛牛): hands, the five modes, settlement, seat views, records and odds."""
